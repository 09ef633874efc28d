import { sideBySide } from '../../../drawing/columns.ts';
import { wrap } from '../../../drawing/fit.ts';
import { paint, sidePaints } from '../../../drawing/paint.ts';

const [paintCode] = sidePaints;

/** Without colour, quotes show where the words that must be copied exactly begin and end. */
const withCode = (text: string) =>
  text.replace(/`([^`]+)`/g, (_, code: string) => (paintCode(code) === code ? `"${code}"` : paintCode(code)));

export const hanging = (mark: string, text: string, width: number) =>
  sideBySide([[mark], wrap(text, width - mark.length - 1)], 1);

function blockLines(block: string, width: number): string[] {
  if (block.startsWith('## ')) return wrap(block.slice(3), width).map((line) => paint.strong(line));
  return block.split(/\n(?=- |\d+\. )/).flatMap((item) => {
    const [, mark, words = ''] = /^(?:(-|\d+\.) )?(.*)/s.exec(item) ?? [];
    const text = withCode(words.replace(/\s*\n\s*/g, ' '));
    return mark ? hanging(mark === '-' ? '•' : mark, text, width) : wrap(text, width);
  });
}

const fencedLines = (code: string, width: number) =>
  code
    .trimEnd()
    .split('\n')
    .flatMap((line) => wrap(line, width - 2))
    .map((line) => `  ${paintCode(line)}`);

/** Lays out a brief, which uses only a little of Markdown. */
export function briefLines(brief: string, width: number): string[] {
  const blocks = brief.split(/^```.*\n?/m).flatMap((part, nth) =>
    nth % 2 === 1
      ? [[...fencedLines(part, width), '']]
      : part
          .split(/\n{2,}/)
          .map((block) => block.trim())
          .filter(Boolean)
          .map((block) => [...blockLines(block, width), ...(block.startsWith('## ') ? [] : [''])]),
  );
  return blocks.flat().slice(0, -1);
}
