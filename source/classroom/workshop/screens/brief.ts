import type { BriefPart, Span } from '../../../../machines/classroom/workshop/lesson.ts';
import { sideBySide, table, widest } from '../../../drawing/columns.ts';
import { wrap } from '../../../drawing/fit.ts';
import { hasColour, paint, sidePaints } from '../../../drawing/paint.ts';

const [paintCode] = sidePaints;

/** Without colour, backticks show where code begins and ends. Quotes would be taken for Python's own. */
const asCode = (text: string) => (hasColour() ? paintCode(text) : `\`${text}\``);

const textOf = (spans: readonly Span[]) =>
  spans
    .map(({ text, isCode }) => (isCode ? asCode(text) : text))
    .join('')
    .trim();

/** A table that is too wide, or is to be spoken, becomes a sentence for each row. */
function tableLines([headings = [], ...rows]: readonly string[][], width: number): string[] {
  const lines = table([headings.map((heading) => paint.strong(heading)), ...rows]);
  if (widest(lines) <= width && width < Infinity) return lines;
  const labelled = (cell: string, nth: number) => (headings[nth] ? `${headings[nth]}: ${cell}` : cell);
  return rows.flatMap((row) => sideBySide([['•'], wrap(row.map(labelled).join('; '), width - 2)], 1));
}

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
    case 'table':
      return [
        ...tableLines(
          part.rows.map((row) => row.map(textOf)),
          width,
        ),
        '',
      ];
    case 'list': {
      const items = part.items.flatMap(({ mark, parts }) => {
        const lines = parts.flatMap((each) => linesOf(each, width - mark.length - 1));
        return sideBySide([[mark], lines.filter(Boolean)], 1);
      });
      return [...items, ''];
    }
  }
}

export const briefLines = (brief: readonly BriefPart[], width: number) =>
  brief.flatMap((part) => linesOf(part, width)).slice(0, -1);
