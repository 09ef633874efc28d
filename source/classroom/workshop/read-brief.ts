import type { Token } from 'marked';
import type { BriefPart, Span } from '../../../machines/classroom/workshop/lesson.ts';
import { markdown } from '../exercises/markdown.ts';

function spansOf(token: Token): Span[] {
  if ('tokens' in token && token.tokens) return token.tokens.flatMap(spansOf);
  const text: string = 'text' in token ? token.text : ' ';
  return [{ text: text.replace(/\s*\n\s*/g, ' '), isCode: token.type === 'codespan' }];
}

function partsOf(token: Token): BriefPart[] {
  switch (token.type) {
    case 'space':
      return [];
    case 'heading':
      return [{ type: 'heading', text: token.text }];
    case 'code':
      return [{ type: 'code', text: token.text }];
    case 'list':
      return [{ type: 'list', isNumbered: token.ordered, items: token.items.map(spansOf) }];
    default:
      return [{ type: 'paragraph', spans: spansOf(token) }];
  }
}

export const readBrief = (brief: string) => markdown.lexer(brief).flatMap(partsOf);
