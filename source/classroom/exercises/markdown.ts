import { Parser } from 'htmlparser2';
import { Marked, type Token } from 'marked';
import { printable } from '../../storage/file-error.ts';
import { html } from '../../text/markup.ts';

const escaped = (text: string) => String(html`${text}`);
const comment = /^ *<!--[\s\S]*?-->/;

/** A tag is markup only if it needs no end tag or has one, so that `<name>` in "Hello <name>" stays as text. */
function markupAt(text: string): string | undefined {
  const [tag, name] = /^<\/[a-z]\w*>|^<[bh]r *\/?>|^<([a-z]\w*)(?:\s[^<>]*)?>/i.exec(text) ?? [];
  return name && !text.includes(`</${name}>`) ? undefined : tag;
}

/** It stands in for markup, and keeps apart the words on each side of a line break or a cell's end. */
const gapFor = (raw: string) => (/^<\/?(?:[bh]r|p|div|li|t[dh])\b/i.test(raw) ? ' ' : '');

/** A teacher's HTML never reaches a page. Its tags and comments are dropped, and its text is kept. */
export const markdown = new Marked({
  tokenizer: {
    html(text) {
      const [raw] = comment.exec(text) ?? [];
      return raw ? { type: 'html', raw, text: '', block: true, pre: false } : undefined;
    },
    tag(text) {
      const raw = comment.exec(text)?.[0] ?? markupAt(text);
      if (!raw) return undefined;
      return { type: 'html', raw, text: gapFor(raw), block: false, inLink: false, inRawBlock: false };
    },
  },
  renderer: {
    // The page is for printing, and loads no other file.
    link: (token) => escaped(plainText(token)),
    image: (token) => escaped(plainText(token)),
  },
});

function decoded(entity: string): string {
  const parts: string[] = [];
  new Parser({ ontext: (part) => parts.push(part) }).end(entity);
  return printable(parts.join(''));
}

/** The words of a token, with no Markdown. A link is followed by its address. */
export function plainText(token: Token): string {
  if (token.type === 'codespan') return token.text;
  const own: string = 'text' in token ? token.text.replace(/&#?\w+;/g, decoded) : ' ';
  const text = 'tokens' in token && token.tokens ? token.tokens.map(plainText).join('') : own;
  if (token.type === 'image') return `[picture: ${text || token.href}]`;
  return token.type === 'link' && !token.href.endsWith(text) ? `${text} (${token.href})` : text;
}

/** Takes the first heading out of a brief. The title is empty if there is none. */
export function splitTitle(text: string): { title: string; brief: string } {
  const tokens = markdown.lexer(text);
  const heading = tokens.find(({ type }) => type === 'heading');
  const rest = tokens.filter((token) => token !== heading).map(({ raw }) => raw);
  return {
    title: heading ? plainText(heading).replace(/\s+/g, ' ').trim() : '',
    brief: rest.join('').replace(/^\n+/, ''),
  };
}

/** The example is the block of code that starts "```python example", so that one text is both shown and run. */
export const workedExampleIn = (brief: string): string | undefined =>
  markdown
    .lexer(brief)
    .flatMap((token) =>
      token.type === 'code' && token.lang === 'python example' ? `${token.text}\n` : [],
    )[0];
