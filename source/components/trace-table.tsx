import type { TraceRow } from '../../machines/classroom/result.ts';
import { padEnd, sideBySide, table, widest } from '../drawing/columns.ts';
import { type Block, wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { Area } from './areas.tsx';
import { markedRow, printableLines } from './code-view.tsx';
import { Picture } from './picture.tsx';
import { Scroll, type ScrollState } from './scroll.tsx';
import { useSize } from './size.ts';

interface Trace {
  readonly rows: readonly TraceRow[];
  /** The rows of this line are marked, and the table opens on the last of them. */
  readonly marked: { readonly file: string | null; readonly line: number | null };
}

const oneLine = (text: string) => printableLines(text).join(' ').trim();

export const changesIn = ({ changed }: TraceRow) =>
  Object.entries(changed).map(([name, value]) => oneLine(`${name} = ${value}`));

const leastPrintedWidth = 16;

/** Each variable has a column, as on a worksheet. If they do not fit, one column lists what each line changed. */
function cellsOf(rows: readonly TraceRow[], width: number): { heading: string; cells: Block[] } {
  const hasModules = rows.some(({ file }) => file !== rows[0]?.file);
  const placeOf = ({ file, line }: TraceRow) => (hasModules ? oneLine(`${file}:${line}`) : `${line}`);
  const names = [...new Set(rows.flatMap(({ changed }) => Object.keys(changed)))];
  const valuesOf = ({ changed }: TraceRow) =>
    names.map((name) => oneLine(new Map(Object.entries(changed)).get(name) ?? ''));
  const grid = table(
    [['Line', ...names.map(oneLine)], ...rows.map((row) => [placeOf(row), ...valuesOf(row)])],
    'r',
  );
  const printedWidth = Math.min(leastPrintedWidth, widest(rows.map(({ printed }) => oneLine(printed))));
  if (widest(grid) + 2 + printedWidth <= width)
    return { heading: grid[0] ?? '', cells: grid.slice(1).map((line) => [line]) };

  const [heading = '', ...places] = table([['Line'], ...rows.map((row) => [placeOf(row)])], 'r');
  const room = Math.max(8, width - heading.length - 2 - (printedWidth && printedWidth + 2));
  return {
    heading: `${heading}  Changed`,
    cells: rows.map((row, nth) =>
      sideBySide([[places[nth] ?? ''], changesIn(row).flatMap((change) => wrap(change, room))], 2),
    ),
  };
}

/** Lays the table out, as a heading and then the lines of each row. */
export function traceLayout({ rows, marked }: Trace, width: number) {
  const { heading, cells } = cellsOf(rows, width - 2);
  const left = widest([heading, ...cells.flat()]);
  const isMarked = ({ file, line }: TraceRow) => file === marked.file && line === marked.line;
  const blocks = rows.map((row, nth) => {
    const printed = wrap(oneLine(row.printed), Math.max(8, width - left - 4));
    const lines = sideBySide([(cells[nth] ?? []).map((line) => padEnd(line, left)), printed], 2);
    return lines.map((line) => markedRow(line, isMarked(row)));
  });
  const hasPrinted = rows.some(({ printed }) => printed.trim() !== '');
  return {
    heading: `  ${padEnd(heading, left)}${hasPrinted ? '  Printed' : ''}`,
    lines: blocks.flat(),
    centre: blocks.slice(0, Math.max(0, rows.findLastIndex(isMarked))).flat().length,
  };
}

/** Draws the lines that ran, what each changed and what it printed. The heading stays as the rows scroll. */
export function TraceTable({ scroll, ...trace }: Trace & { scroll: ScrollState }) {
  const { width, height } = useSize();
  const { heading, ...body } = traceLayout(trace, width);
  return (
    <>
      <Picture lines={[paint.faint(heading)]} />
      <Area width={width} height={Math.max(0, height - 1)}>
        <Scroll {...scroll} {...body} />
      </Area>
    </>
  );
}
