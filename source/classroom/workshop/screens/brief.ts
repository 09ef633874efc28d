import type { BriefPart, Span } from '../../../../machines/classroom/workshop/lesson.ts';
import { sideBySide } from '../../../drawing/columns.ts';
import { wrap } from '../../../drawing/fit.ts';
import { hasColour, paint, sidePaints } from '../../../drawing/paint.ts';

const [paintCode] = sidePaints;

/** Without colour, quotes show where the words that must be copied exactly begin and end. */
const asCode = (text: string) => (hasColour() ? paintCode(text) : `"${text}"`);

const textOf = (spans: readonly Span[]) =>
  spans.map(({ text, isCode }) => (isCode ? asCode(text) : text)).join('');

function linesOf(part: BriefPart, width: number): string[] {
  switch (part.type) {
    case 'heading':
      return wrap(part.text, width).map((line) => paint.strong(line));
    case 'paragraph':
      return [...wrap(textOf(part.spans), width), ''];
    case 'code': {
      const lines = part.text.split('\n').flatMap((line) => wrap(line, width - 2));
      return [...lines.map((line) => `  ${paintCode(line)}`), ''];
    }
    case 'list': {
      const items = part.items.flatMap((spans, nth) => {
        const mark = part.isNumbered ? `${nth + 1}.` : '•';
        return sideBySide([[mark], wrap(textOf(spans), width - mark.length - 1)], 1);
      });
      return [...items, ''];
    }
  }
}

export const briefLines = (brief: readonly BriefPart[], width: number) =>
  brief.flatMap((part) => linesOf(part, width)).slice(0, -1);
