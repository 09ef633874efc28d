import type { TraceRow } from '../../../../machines/classroom/result.ts';
import { withoutEscapes } from '../reading.ts';
import { type Line, reads, setterOf } from './lines.ts';

const mostRows = 20;
const mostChanges = 6;
const longestPrinted = 200;

function rowOf({ file, line, kind, changes, printed }: Line): TraceRow {
  // An import may bring in dozens of names that are not the pupil's.
  const named = changes.filter(({ name }) => name !== '' && kind !== 'import').slice(0, mostChanges);
  const text = withoutEscapes(printed).trim();
  return {
    file,
    line,
    changed: Object.fromEntries(named.map(({ name, text }) => [name, text])),
    printed: text.length > longestPrinted ? `${text.slice(0, longestPrinted)}…` : text,
  };
}

/** The lines that gave this one its values, and the later lines that used what it made. */
function relativesOf(lines: readonly Line[], focus: Line): Set<Line> {
  const [before, after] = [new Set([focus]), new Set([focus])];
  for (const line of before) for (const each of line.reads) before.add(setterOf(lines, line, each) ?? line);
  for (const line of lines.slice(focus.index + 1))
    if ([...after].slice(0, mostRows).some(({ changes }) => changes.some((each) => reads(line, each))))
      after.add(line);
  return new Set([...before, ...after]);
}

/** Keeps the rows that lead to `focus` or follow from it, and then the nearest others from `first` on. Printing fixed words counts least. */
export function tableOf(lines: readonly Line[], focus: Line | undefined, first = 0): TraceRow[] {
  if (!focus) return [];
  const relatives = relativesOf(lines, focus);
  const rankOf = (line: Line) =>
    relatives.has(line) ? 0 : line.reads.length + line.changes.length > 0 ? 1 : 2;
  const distanceOf = ({ index }: Line) => Math.abs(index - focus.index);
  return lines
    .filter((line) => line.index >= first || relatives.has(line))
    .map((line) => ({ line, row: rowOf(line) }))
    .filter(({ line, row }) => line === focus || row.printed !== '' || Object.keys(row.changed).length > 0)
    .sort(
      (one, other) => rankOf(one.line) - rankOf(other.line) || distanceOf(one.line) - distanceOf(other.line),
    )
    .slice(0, mostRows)
    .sort((one, other) => one.line.index - other.line.index)
    .map(({ row }) => row);
}
