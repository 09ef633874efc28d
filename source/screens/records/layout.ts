import { at, range, sum } from '../../../machines/lists.ts';
import { padStart, spaces, widest } from '../../drawing/columns.ts';
import { fitName } from '../../drawing/fit.ts';
import type { Heading, Row } from '../../records/view.ts';

/** Names are cut to this width before any column is dropped, and further only once no column can be. */
const preferredNameWidth = 10;
const widestGap = 5;

export const widthsOf = (headings: readonly Heading[], rows: readonly Row[]) =>
  headings.map(({ title }, column) => widest([title, ...new Set(rows.map((row) => at(row.cells, column)))]));

type Sized = Heading & { readonly index: number; readonly width: number };

const needed = (columns: readonly Sized[], gap: number) => sum(columns.map(({ width }) => width + gap)) - gap;

const withTextUpTo = (columns: readonly Sized[], most: number) =>
  columns.map((column) => (column.isText ? { ...column, width: Math.min(column.width, most) } : column));

function columnsThatFit(columns: readonly Sized[], room: number): readonly Sized[] {
  const firstToDrop = Math.max(...columns.map(({ dropOrder = 0 }) => dropOrder));
  if (firstToDrop > 0 && needed(withTextUpTo(columns, preferredNameWidth), 2) > room) {
    const kept = columns.filter(({ dropOrder }) => dropOrder !== firstToDrop);
    return columnsThatFit(kept, room);
  }
  const most = range(room, 1).findLast((width) => needed(withTextUpTo(columns, width), 2) <= room);
  return withTextUpTo(columns, most ?? 1);
}

/** The columns are fitted to the room once, and the returned function then lays out any row with them. */
export function lineMaker(headings: readonly Heading[], widths: readonly number[], room: number) {
  const sized = headings.map((heading, index) => ({ ...heading, index, width: at(widths, index) }));
  const columns = columnsThatFit(sized, room);
  const gap = Math.min(widestGap, Math.floor((room - needed(columns, 0)) / (columns.length - 1)));
  return (cells: readonly string[], { isPainted = false } = {}) =>
    columns
      .map(({ index, width, isText, paint }) => {
        const cell = (isText ? fitName : padStart)(at(cells, index), width);
        return isPainted && paint ? paint(cell) : cell;
      })
      .join(spaces(gap));
}
