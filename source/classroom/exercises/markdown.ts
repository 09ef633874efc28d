import { Marked, type Token } from 'marked';

/** Raw HTML is not recognised, so that `<name>` in a brief stays text. */
export const markdown = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });

const plainText = (token: Token): string =>
  'tokens' in token && token.tokens
    ? token.tokens.map(plainText).join('')
    : 'text' in token
      ? token.text
      : '';

/** Takes the first heading out of a brief. The title is empty if there is none. */
export function splitTitle(text: string): { title: string; brief: string } {
  const tokens = markdown.lexer(text);
  const heading = tokens.find(({ type }) => type === 'heading');
  const rest = tokens.filter((token) => token !== heading).map(({ raw }) => raw);
  return {
    title: heading ? plainText(heading).replace(/\s+/g, ' ') : '',
    brief: rest.join('').replace(/^\n+/, ''),
  };
}
