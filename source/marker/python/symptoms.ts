// These mistakes cause no crash, but leave a sign in the output or in the line that asks.

/** A sentence to add to the hint about a value that is missing from this output. It may be empty. */
export function explainOutput(code: string, output: string): string {
  const isVariable = (name = '') => new RegExp(`\\b${name} *=(?!=)`).test(code);
  const braces = [...output.matchAll(/\{([a-z_]\w*)\}/gi)].find(([, name]) => isVariable(name))?.[0];
  if (braces)
    return ` ${braces} comes out with its braces, because the text has no f before its opening quote.`;
  const uncalled = /<(?:function|built-in method|bound method) (?:[\w<>]+\.)*(\w+)/.exec(output)?.[1];
  if (uncalled) return ` ${uncalled} has no brackets after it, so it is not called.`;
  // The result of `print` is None too, and is no sign of a missing return.
  const isMeant = /\bNone\b|(?:input|print) *\( *print\b/.test(code);
  return /\bNone\b/.test(output) && !isMeant
    ? ' None comes out in place of a value. A function that ends without return gives None.'
    : '';
}

/** Why the reply that this line asks for can never equal any of the words that it is compared with. */
export function explainReply(code: string, line: string): string | undefined {
  const [, name, method, brackets] = /^\s*(\w+) *= *input\(.*\)\.(lower|upper)(\(\))?\s*$/.exec(line) ?? [];
  if (!name) return undefined;
  if (!brackets) return `.${method} has no brackets after it, so ${name} does not hold the reply.`;
  const compared = new RegExp(`\\b${name} *[=!]= *["']([a-z]+)["']`, 'gi');
  const words = [...code.matchAll(compared)].map(([, word = '']) => word);
  const changed = (word: string) => (method === 'lower' ? word.toLowerCase() : word.toUpperCase());
  const hasOtherTest = new RegExp(`\\b${name}(?: +(?:not +)?in\\b|[.[])`).test(code);
  return words.length > 0 && !hasOtherTest && words.every((word) => changed(word) !== word)
    ? `After .${method}(), ${name} can never equal "${words[0]}".`
    : undefined;
}
