// Says what a crash most likely means, in words for a pupil. A hint that might be untrue is left out.

/** What a hint may look at, besides the error's own words. */
export interface CrashSite {
  /** The text of all the program's files. */
  readonly code: string;
  /** The line that crashed. */
  readonly line: string;
}

type Hint = string | ((found: string[], site: CrashSite) => string | undefined);

const moduleMembers: Readonly<Record<string, readonly string[]>> = {
  random: ['randint', 'randrange', 'choice', 'shuffle', 'uniform'],
  math: ['floor', 'ceil', 'trunc', 'fabs', 'sqrt'],
  time: ['sleep'],
  os: [],
  sys: [],
  csv: [],
  json: [],
  pickle: [],
  datetime: [],
  string: [],
};
/** These modules are the same on every computer, so a name that they lack is the pupil's slip. */
export const commonModules = Object.keys(moduleMembers);

const pythonsNames = ['True', 'False', 'None', 'print', 'input', 'int', 'str', 'range', 'open', 'len'];
const withoutStrings = (code: string) => code.replace(/(["'])(?:\\.|(?!\1).)*\1/g, '""');
const isSetIn = (code: string, name: string) =>
  new RegExp(
    `\\b${name}\\b[\\w, ]*=(?!=)|\\b(?:class|as|import) +${name}\\b|\\b(?:def [\\w(, ]*|for [\\w, ]*?)\\b${name}\\b(?<! in .*)`,
  ).test(withoutStrings(code));

function undefinedName([name = '']: string[], { code, line }: CrashSite): string {
  const owner = commonModules.find((module) => moduleMembers[module]?.includes(name));
  if (commonModules.includes(name) && line.includes(`${name}.`))
    return `${name} has not been imported. Put "import ${name}" at the top`;
  if (new RegExp(`\\bdef +${name}\\b`).test(code))
    return `${name} is used where its def has not run yet. Move the def higher up, with no indent`;
  if (isSetIn(code, name))
    return `${name} has no value here. It is set later, or in another part of the program`;
  if (owner && line.includes(`${name}(`))
    return `${name} belongs to ${owner}. Put "from ${owner} import ${name}" at the top`;
  const words = withoutStrings(code).match(/\w+/g) ?? [];
  const isMeant = (word: string) => word !== name && word.toLowerCase() === name.toLowerCase();
  const meant =
    [...pythonsNames, ...commonModules].find(isMeant) ??
    words.filter(isMeant).find((word) => isSetIn(code, word));
  return meant
    ? `${name} is not the same as ${meant}: capital letters matter`
    : `${name} is never given a value. Check its spelling, or put it in quotes if it is text`;
}

/** Whether the line uses input(), or a variable that only ever takes what input() gives. */
function usesRawInput({ code, line }: CrashSite): boolean {
  const plain = withoutStrings(code);
  const isRaw = (name: string) => {
    const values = [...plain.matchAll(new RegExp(`^\\s*${name} *=(?!=) *(.*)`, 'gm'))];
    const isConverted = new RegExp(`(?:int|float)\\(\\s*${name}\\b`).test(line);
    return values.length > 0 && !isConverted && values.every(([, value]) => value?.startsWith('input('));
  };
  const used = withoutStrings(line).replace(/^\s*\w+ *=(?!=)/, '');
  return /(?<!(?:int|float)\(\s*)\binput\(/.test(used) || (used.match(/[a-z_]\w*/gi) ?? []).some(isRaw);
}

const textAsNumber: Hint = (_, site) =>
  usesRawInput(site)
    ? 'text is used as a number. What input() gives is text, so it needs int()'
    : 'text is used as a number. Turn it into one with int()';

const hints: readonly (readonly [RegExp, Hint])[] = [
  [/^SyntaxError: invalid character '[“”‘’]'/, 'it has curly quotes. Type them again as straight ones'],
  [/^SyntaxError: invalid character '(.)'/u, ([sign]) => `Python does not know the sign ${sign}`],
  [/^SyntaxError: invalid non-printable/, 'the line has an invisible character. Type it again'],
  [
    /^SyntaxError: (?:expected ':'|invalid syntax)/,
    (_, { line }) => (/^\s*else +if\b/.test(line) ? 'Python writes "else if" as elif' : undefined),
  ],
  [
    /^SyntaxError: expected ':'/,
    (_, { line }) =>
      /^\s*else +[^\s#]/.test(line) ? 'else takes no condition. Use elif, or else and a colon' : undefined,
  ],
  [/^SyntaxError: expected ':'/, 'Python expects a colon (:) on this line'],
  [/^SyntaxError: unterminated .*string/, 'a quote is opened and never closed'],
  [/^SyntaxError: '(.)' was never closed/, ([bracket]) => `a ${bracket} is opened and never closed`],
  [/^SyntaxError: (?:unmatched|closing parenthesis)/, 'the brackets do not match'],
  [
    /^SyntaxError: .*Maybe you meant '=='/,
    (_, { line }) => (/^\s*(?:if|elif|while)\b/.test(line) ? 'comparing needs ==, not =' : undefined),
  ],
  [/^SyntaxError: .*forgot a comma/, 'something is missing between two values, such as a comma or a +'],
  [
    /^SyntaxError: '(break|continue)' (?:outside|not properly in) loop/,
    ([word]) => `${word} is not in a loop`,
  ],
  [/^SyntaxError: 'return' outside/, 'return is not in a function'],
  [/^SyntaxError: \(unicode error\)/, 'a backslash in quotes starts a code. Write \\\\ or / in a path'],
  [/^SyntaxError/, 'Python cannot read the line'],
  [/^IndentationError: expected an indented/, 'the lines after a colon need to be indented'],
  [/^IndentationError/, 'the line does not line up with the ones above it'],
  [/^TabError/, 'the indents mix tabs and spaces'],
  [/^NameError: name '(\w+)' is not defined/, undefinedName],
  [
    /^UnboundLocalError: .*variable '(\w+)'/,
    ([name]) => `the function uses ${name} before it has given ${name} a value of its own`,
  ],
  [/^ModuleNotFoundError: No module named '(\w+)'/, ([name]) => `Python has no module called ${name}`],
  [/^ImportError: cannot import name '(\w+)' from '(\w+)'/, ([name, module]) => `${module} has no ${name}`],
  [
    /^AttributeError: module '(\w+)' has no attribute '(\w+)'/,
    ([module, name]) => `${module} has no ${name}. Check its spelling`,
  ],
  [
    /^AttributeError: '(?:int|float|str)' object has no attribute '(\w+)'/,
    ([member], { code, line }) => {
      const hidden = commonModules.find(
        (name) => line.includes(`${name}.${member}`) && new RegExp(`^\\s*${name} *=(?!=)`, 'm').test(code),
      );
      return (
        hidden && `a variable is called ${hidden}, which hides the module. Give the variable another name`
      );
    },
  ],
  [/^TypeError: input\(\) takes no keyword/, 'input() takes its question with no name and = in front'],
  [/^TypeError: input expected at most 1/, 'input() takes one piece of text. Join the parts with +'],
  [/^TypeError: write\(\) argument must be str/, 'write() takes only text, so the value needs str()'],
  [/^TypeError: .*write\(\) takes exactly one/, 'write() takes one piece of text. Join the parts with +'],
  [
    /^TypeError: .*expected str instance, (?:int|float)/,
    'join() takes only text, so each number needs str()',
  ],
  [
    /^TypeError: (?:can only concatenate str \(not "(?:int|float)"\)|.* for \+=?: '(?:int|float)' and 'str')/,
    'text and a number are joined with +. Use int() on the text to add them, or str() on the number to join them',
  ],
  [/^TypeError: 'str' object cannot be interpreted as an integer/, textAsNumber],
  [
    /^TypeError: '[<>]=?' not supported .* (?:'str' and '(?:int|float)'|'(?:int|float)' and 'str')/,
    textAsNumber,
  ],
  [
    /^TypeError: unsupported .* for (?:-|\/\/?)=?: (?:'str' and '(?:str|int|float)'|'(?:int|float)' and 'str')/,
    textAsNumber,
  ],
  [
    /^TypeError: 'float' object cannot be interpreted/,
    'a whole number is needed here, and this one is a decimal',
  ],
  [
    /^TypeError: '(?:int|str|float|list)' object is not callable/,
    'brackets follow a value that is not a function. A sign may be missing, or a variable may have the name of a function',
  ],
  [
    /^TypeError: 'module' object is not callable/,
    'a module is called. Name one of its functions, after a dot',
  ],
  [/^TypeError: (?:\w+\.)*(\w+)\(\) missing \d+ required/, ([name]) => `${name}() is given too few values`],
  [
    /^(?:Type|Attribute)Error: .*NoneType/,
    'a value is None. A function gives None unless it returns something',
  ],
  [/^ValueError: invalid literal for int/, 'int() is given text that is not a whole number'],
  [/^ValueError: empty range/, 'the range for the random number has no numbers in it'],
  [/^ValueError: I\/O operation on closed file/, 'the file is used after it has been closed'],
  [/^UnsupportedOperation: not writable/, 'the file is open for reading. Open it with "w" or "a" to write'],
  [/^UnsupportedOperation: not readable/, 'the file is open for writing, so it cannot be read'],
  [/^IndexError: .*index out of range/, 'there is no item at that position. Positions start at 0'],
  [/^KeyError: (.+)/, ([key]) => `nothing is stored under ${key}`],
  [/^ZeroDivisionError/, 'it divides by 0'],
  [/^RecursionError/, 'a function keeps calling itself, or is called again by one that it calls'],
];

/** `report` is the error as Python shows it, such as "NameError: name 'x' is not defined". */
export function hintFor(report: string, site: CrashSite): string | undefined {
  for (const [pattern, hint] of hints) {
    const found = pattern.exec(report)?.slice(1);
    const words = found && (typeof hint === 'string' ? hint : hint(found, site));
    if (words) return words;
  }
  return undefined;
}
