import type { Marks } from '../../../machines/classroom/result.ts';
import { factsOf } from './facts.ts';
import { treeOf } from './parse.ts';
import { hasErrors, is, isStatement, within } from './tree.ts';

// Code that comes from a document or a notebook can fail through no fault of its writer.

const failuresOf = ({ checks }: Marks) =>
  checks.flatMap(({ verdict, got, slip }) => (verdict === 'fail' ? [got, slip] : [])).join('\n');

/** Whether a line starts with a name, such as `Total`, that is in lower case elsewhere. */
function hasAddedCapital(code: string): boolean {
  const tree = treeOf(code);
  const { names } = factsOf(tree);
  const starts = tree
    .filter(isStatement)
    .flatMap((statement) => within(statement).find((node) => is(node, 'name')) ?? []);
  const lowered = (name: string) => name.charAt(0).toLowerCase() + name.slice(1);
  return [...starts.map(({ text }) => text), ...names.filter((name) => name === 'I')].some(
    (name) => lowered(name) !== name && names.includes(lowered(name)),
  );
}

/** What a word processor may have done to the code, if that could be why it failed. */
export function wordProcessorFault(code: string, marks: Marks): string | undefined {
  const failures = failuresOf(marks);
  if (/IndentationError|TabError/.test(failures)) return 'lost its indents';
  if (/SyntaxError/.test(failures))
    return [...'‘’“”–—…'].some((sign) => code.includes(sign))
      ? 'changed its quotes or dashes'
      : 'changed it, or mixed it with other text';
  if (hasAddedCapital(code) || /NameError: name '\p{Lu}/u.test(failures)) return 'added capital letters';
  return undefined;
}

/** These cells are for IPython or the shell. A cell that is only timed is still Python. */
const isOtherLanguage = (cell: string) =>
  cell.trimStart().startsWith('%%') &&
  !['%%time', '%%capture'].some((magic) => cell.trimStart().startsWith(magic));

/** A line for IPython or the shell becomes a comment. A cell that is all Python has no such line. */
function withoutCommands(cell: string): string {
  if (!hasErrors(treeOf(cell))) return cell;
  const starts = (line: string, ...openings: string[]) =>
    openings.some((each) => line.trimStart().startsWith(each));
  const isCommand = (line: string) =>
    starts(line, '%', '!', 'pip install', 'pip3 install') && !starts(line, '% ', '%(', '!=');
  return cell
    .split('\n')
    .map((line) =>
      isCommand(line) ? `${line.slice(0, -line.trimStart().length)}pass # ${line.trim()}` : line,
    )
    .join('\n');
}

export const codeOfCells = (cells: readonly string[]) =>
  cells
    .filter((cell) => !isOtherLanguage(cell))
    .map((cell) => withoutCommands(cell).trimEnd())
    .join('\n');

/** A notebook shows the value that ends a cell, and a program does not. */
function endsInValue(cell: string): boolean {
  const last = treeOf(withoutCommands(cell)).findLast(({ parent }) => !parent);
  const [value] = is(last, 'expression') ? (last?.parts ?? []) : [];
  return is(value, 'call') ? is(value?.parts[0]?.parts[0], 'name', 'random') : value !== undefined;
}

/** Whether the cells might have worked in IPython, which has its own syntax and names, and runs cells in any order. */
export const needsNotebook = (cells: readonly string[], marks: Marks) =>
  cells.some(endsInValue) ||
  codeOfCells(cells) !== cells.map((cell) => cell.trimEnd()).join('\n') ||
  /(?:Name|Syntax|Indentation)Error/.test(failuresOf(marks));
