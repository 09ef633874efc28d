import type { Marks } from '../../../machines/classroom/result.ts';

// Code that comes from a document or a notebook can fail through no fault of its writer.

const failuresOf = ({ checks }: Marks) =>
  checks.flatMap(({ verdict, got, slip }) => (verdict === 'fail' ? [got, slip] : [])).join('\n');

/** Whether a line starts with a name, such as `Total`, that is in lower case elsewhere. */
function hasAddedCapital(code: string): boolean {
  const bare = code.replace(/"[^"\n]*"|'[^'\n]*'|#.*/g, '');
  const names = new Set(bare.match(/\w+/g));
  const starts = bare.match(/^[ \t]*[A-Z]\w*|\bI\b/gm) ?? [];
  return starts.some((start) => names.has(start.trim().replace(/^./, (first) => first.toLowerCase())));
}

/** What a word processor may have done to the code, if that could be why it failed. */
export function wordProcessorFault(code: string, marks: Marks): string | undefined {
  const failures = failuresOf(marks);
  if (/IndentationError|TabError/.test(failures)) return 'lost its indents';
  if (/SyntaxError/.test(failures))
    return /[‘’“”–—…]/.test(code)
      ? 'changed its quotes or dashes'
      : 'changed it, or mixed it with other text';
  if (hasAddedCapital(code) || /NameError: name '\p{Lu}/u.test(failures)) return 'added capital letters';
  return undefined;
}

/** These cells are for IPython or the shell. A cell that is only timed is still Python. */
const isOtherLanguage = (cell: string) => /^\s*%%(?!time|capture)/.test(cell);

export const codeOfCells = (cells: readonly string[]) =>
  cells
    .filter((cell) => !isOtherLanguage(cell))
    .map((cell) =>
      cell.replace(/^([ \t]*)(%%?[a-z]{2}.*|![a-z].*|pip3? install .*)$/gm, '$1pass # $2').trimEnd(),
    )
    .join('\n');

/** A notebook shows the value that ends a cell, and a program does not. */
const endsInValue = (cell: string) =>
  /^(?!print\b|import |from |#)(?:[\w.]+(?:, *[\w.]+)*|f?["'].*|random\.\w+\(.*\))$/.test(
    cell.trimEnd().split('\n').at(-1) ?? '',
  );

/** Whether the cells might have worked in IPython, which has its own syntax and names, and runs cells in any order. */
export const needsNotebook = (cells: readonly string[], marks: Marks) =>
  cells.some(endsInValue) ||
  codeOfCells(cells) !== cells.map((cell) => cell.trimEnd()).join('\n') ||
  /(?:Name|Syntax|Indentation)Error/.test(failuresOf(marks));
