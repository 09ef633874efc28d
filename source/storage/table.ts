import { at, sum } from '../../machines/lists.ts';
import { hasControlCharacter } from '../../machines/names.ts';
import { type CsvRow, parseCsv } from './csv.ts';
import { decodeText } from './decode.ts';
import { FileError } from './file-error.ts';

// The one reader of both data files. Each is a name and then some whole numbers.

export interface Column {
  /** The headings that it may have. Messages use the first. */
  readonly titles: readonly string[];
  /** What a number here counts. A name has none. */
  readonly unit?: string;
}

export interface TableRow {
  readonly line: number;
  readonly name: string;
  readonly numbers: readonly number[];
}

export interface Table {
  readonly rows: readonly TableRow[];
  readonly hasHeader: boolean;
  /** Whether a rewrite would drop a title or a column. */
  readonly hasExtras: boolean;
}

export const quoted = (cell: string) =>
  `"${cell.length > 30 ? `${[...cell].slice(0, 30).join('')}...` : cell}"`;
const looksNumeric = (cell = '') => /^[+-]?\d[\d.,]*$/.test(cell);
const isTitled = ({ titles }: Column, cell: string) => titles.includes(cell.toLowerCase());

/** A spreadsheet's sum would pass for a row. A sum of under four numbers may be a player whom we wrote there. */
function refuseTotal(path: string, rows: readonly TableRow[]): void {
  const last = rows.at(-1);
  if (!last || (rows.length - 1) * last.numbers.length < 4 || !/^((grand )?totals?|sum):?$/i.test(last.name))
    return;
  const sumAbove = (column: number) => sum(rows.slice(0, -1).map(({ numbers }) => at(numbers, column)));
  if (last.numbers.every((value, column) => value === sumAbove(column))) {
    throw new FileError(path, `${quoted(last.name)} adds up the rows above; remove that row`, last.line);
  }
}

function refuseShortHeader(path: string, { line, cells }: CsvRow, columns: readonly Column[]): void {
  const isHeader = cells.every((cell) => !cell || columns.some((column) => isTitled(column, cell)));
  const missing = columns.find((column) => !cells.some((cell) => isTitled(column, cell)));
  if (isHeader && missing) throw new FileError(path, `the header has no ${missing.titles[0]} column`, line);
}

export function parseTable(path: string, bytes: Buffer, columns: readonly Column[]): Table {
  const all = parseCsv(path, decodeText(path, bytes));
  const header = all.find(({ cells }) =>
    columns.every((column) => cells.some((cell) => isTitled(column, cell))),
  );
  const headerAt = header ? all.indexOf(header) : -1;
  const above = header ? all.slice(0, headerAt) : [];
  const body = all.slice(headerAt + 1);
  const form = columns.map(({ titles }) => titles[0]).join(',');

  const positions = columns.map((column, index) => {
    if (!header) return index;
    const found = header.cells.flatMap((cell, position) => (isTitled(column, cell) ? [position] : []));
    if (found.length > 1)
      throw new FileError(path, `two columns could be the ${column.titles[0]}`, header.line);
    return at(found, 0);
  });
  const extraCells = ({ cells }: CsvRow) =>
    cells.flatMap((cell, position) => (cell && !positions.includes(position) ? [{ cell, position }] : []));

  function readNumber({ line }: CsvRow, cell: string, { unit }: Column): number {
    // Exactly three zeros are left out: 12.000 is twelve thousand in much of Europe.
    const value = Number(/^\+?(\d+)([.,](00?|0{4,}))?$/.exec(cell)?.[1]);
    if (Number.isSafeInteger(value)) return value;
    const fault = Number.isNaN(value) ? 'not a whole number' : 'too large a number';
    throw new FileError(path, `${quoted(cell)} is ${fault} of ${unit}`, line);
  }

  function readRow(row: CsvRow): TableRow {
    const { line, cells } = row;
    const [name = '', ...numbers] = columns.map((column, index) => {
      const cell = cells[at(positions, index)];
      if (cell) return cell;
      throw new FileError(path, `${quoted(cells.join(','))} has no ${column.titles[0]}; write ${form}`, line);
    });
    if (hasControlCharacter(name)) throw new FileError(path, `${quoted(name)} has a control character`, line);
    const values = numbers.map((cell, index) => readNumber(row, cell, at(columns, index + 1)));
    // Ricky,1,234 is not 1 run and a spare column.
    const stray = extraCells(row).find(
      ({ cell, position }) => looksNumeric(cell) && !header?.cells[position] && position > 0,
    );
    if (stray) throw new FileError(path, `${quoted(stray.cell)} is one number too many; write ${form}`, line);
    return { line, name, numbers: values };
  }

  const strayRow = above.find(({ cells }) => {
    const filled = cells.filter(Boolean);
    return filled.length >= columns.length && filled.filter(looksNumeric).length >= columns.length - 1;
  });
  if (strayRow) throw new FileError(path, 'a row stands above the header; move it below', strayRow.line);
  if (!header && all[0]) refuseShortHeader(path, all[0], columns);
  const rows = body.map(readRow);
  refuseTotal(path, rows);
  return {
    rows,
    hasHeader: header !== undefined,
    hasExtras: above.length > 0 || all.some((row) => extraCells(row).length > 0),
  };
}
