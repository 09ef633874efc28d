import type { Token, Tokens } from 'marked';
import type { BriefPart, Span } from '../../../machines/classroom/workshop/lesson.ts';
import { markdown, plainText } from '../exercises/markdown.ts';

function spansOf(token: Token): Span[] {
  if ('tokens' in token && token.tokens && token.type !== 'link' && token.type !== 'image')
    return token.tokens.flatMap(spansOf);
  return [{ text: plainText(token).replace(/\s*[\n\t]\s*/g, ' '), isCode: token.type === 'codespan' }];
}

const cellsOf = (row: readonly Tokens.TableCell[]) => row.map(({ tokens }) => tokens.flatMap(spansOf));

function partsOf(token: Token): BriefPart[] {
  switch (token.type) {
    case 'heading':
      return [{ type: 'heading', text: plainText(token) }];
    case 'code':
      return [{ type: 'code', text: token.text.replaceAll('\t', '    ') }];
    case 'list': {
      const items = token.items.map(({ tokens }: Tokens.ListItem, nth: number) => ({
        mark: token.ordered ? `${token.start + nth}.` : '•',
        parts: tokens.flatMap(partsOf),
      }));
      return [{ type: 'list', items }];
    }
    case 'table':
      return [{ type: 'table', rows: [token.header, ...token.rows].map(cellsOf) }];
    case 'blockquote':
      return token.tokens?.flatMap(partsOf) ?? [];
    default: {
      const spans = spansOf(token);
      return spans.some(({ text }) => text.trim()) ? [{ type: 'paragraph', spans }] : [];
    }
  }
}

export const readBrief = (brief: string) => markdown.lexer(brief).flatMap(partsOf);
