import { at, range, sum } from '../../machines/lists.ts';
import { hasControlCharacter } from '../../machines/names.ts';
import { type CsvRow, parseCsv } from './csv.ts';
import { decodeText } from './decode.ts';
import { attempt, FileError } from './file-error.ts';
import {
  type Column,
  findHeader,
  hasDigit,
  headerHint,
  placeColumns,
  refusePartialHeader,
} from './headings.ts';

// The score file and the roster share this reader, since a row of each is a name and then whole numbers.

export interface TableFormat {
  readonly columns: readonly Column[];
  /** Error messages show this as an example of a correct line. */
  readonly example: string;
}

export interface TableRow {
  readonly line: number;
  readonly name: string;
  readonly numbers: readonly number[];
}

export const quoted = (cell: string) =>
  `"${cell.length > 30 ? `${[...cell].slice(0, 30).join('')}...` : cell}"`;
const looksNumeric = (cell = '') => /^[+-]?\d[\d.,]*$/.test(cell);
/** A list, tuple, dictionary or labelled value was probably printed by a program, and gets its own error. */
const looksPrinted = ({ cells }: CsvRow) =>
  /^[[{(]/.test(cells[0] ?? '') || cells.some((cell) => /\p{L}['"]? ?[:=] ?\d/u.test(cell));

/**
 * A spreadsheet's Total row would otherwise be read as a player. With fewer than four numbers above it, it may
 * really be a player called Total in a file that we wrote, so it is accepted.
 */
function refuseTotal(path: string, rows: readonly TableRow[]): void {
  const last = rows.at(-1);
  if (!last || (rows.length - 1) * last.numbers.length < 4 || !/^((grand )?totals?|sum):?$/i.test(last.name))
    return;
  const sumAbove = (column: number) => sum(rows.slice(0, -1).map(({ numbers }) => at(numbers, column)));
  if (last.numbers.every((value, column) => value === sumAbove(column))) {
    throw new FileError(path, `${quoted(last.name)} adds up the rows above; remove that row`, last.line);
  }
}

function refuseRowsAbove(path: string, above: readonly CsvRow[], width: number): void {
  const stray = above.find(({ cells, wasQuoted }) => {
    const filled = cells.filter(Boolean);
    return !wasQuoted && filled.length >= width && filled.filter(looksNumeric).length >= width - 1;
  });
  if (stray) throw new FileError(path, 'a row stands above the header; move it below', stray.line);
}

/** 12.0 and 12.00 are read as 12, but 12.000 is refused, since it means twelve thousand in much of Europe. */
function wholeNumber(cell: string): number {
  const plain = cell.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  return Number(/^\+?(\d+)([.,](00?|0{4,}))?$/.exec(plain)?.[1]);
}

/** JSON fails to parse because of its quotation marks, but it helps more to say that the file is not a table. */
function parseRows(path: string, text: string, example: string): CsvRow[] {
  const rows = attempt(() => parseCsv(path, text));
  if (!(rows instanceof FileError)) return rows;
  throw /^\s*[[{]/.test(text)
    ? new FileError(path, `this is not a table; write each line like ${example}`, 1)
    : rows;
}

export function parseTable(path: string, bytes: Buffer, { columns, example }: TableFormat) {
  const { text, guess } = decodeText(path, bytes);
  const all = parseRows(path, text, example);
  const header = findHeader(all, columns);
  const headerAt = header ? all.indexOf(header) : -1;
  const above = header ? all.slice(0, headerAt) : [];
  const body = all.slice(headerAt + 1);
  const form = columns.map(({ titles }) => titles[0]).join(',');
  const positions = header ? placeColumns(path, header, columns) : range(columns.length);
  const extraCells = ({ cells }: CsvRow) =>
    cells.flatMap((cell, position) => (cell && !positions.includes(position) ? [{ cell, position }] : []));
  const fullColumns = (body[0]?.cells ?? []).map((_, position) => body.every(({ cells }) => cells[position]));

  function refuse(row: CsvRow, cause: string): never {
    const printed = `${quoted(row.cells.join(','))} is not ${form}; write each line like ${example}`;
    throw new FileError(path, looksPrinted(row) ? printed : cause, row.line);
  }

  function readNumber(row: CsvRow, cell: string, { unit }: Column): number {
    const value = wholeNumber(cell);
    if (Number.isSafeInteger(value)) return value;
    const fault = Number.isNaN(value) ? 'not a whole number' : 'too large a number';
    const mayBeHeader = row === all[0] && all.length > 1 && !hasDigit(row);
    return refuse(
      row,
      `${quoted(cell)} is ${fault} of ${unit}${mayBeHeader ? `; ${headerHint(columns)}` : ''}`,
    );
  }

  /**
   * A value with no heading is ambiguous: `Ricky,1,234` may mean 1,234 runs, and `Sachin,45,Brian` may be two
   * rows run together.
   */
  function refuseStrayCell(row: CsvRow): void {
    const unheaded = extraCells(row).filter(({ position }) => position > 0 && !header?.cells[position]);
    const number = unheaded.find(({ cell }) => looksNumeric(cell));
    if (number) refuse(row, `${quoted(number.cell)} is one number too many; write ${form}`);
    const word = unheaded.find(({ position }) => !fullColumns[position]);
    if (word) refuse(row, `${quoted(word.cell)} is one value too many; write ${form}`);
  }

  function readRow(row: CsvRow): TableRow {
    const { line, cells } = row;
    const [name = '', ...numbers] = columns.map(
      ({ titles }, index) =>
        cells[at(positions, index)] ||
        refuse(row, `${quoted(cells.join(','))} has no ${titles[0]}; write ${form}`),
    );
    if (hasControlCharacter(name)) refuse(row, `${quoted(name)} has a control character`);
    const values = numbers.map((cell, index) => readNumber(row, cell, at(columns, index + 1)));
    refuseStrayCell(row);
    return { line, name, numbers: values };
  }

  refuseRowsAbove(path, above, columns.length);
  if (!header) refusePartialHeader(path, all, columns);
  const rows = body.map(readRow);
  refuseTotal(path, rows);
  return {
    rows,
    hasHeader: header !== undefined,
    /** This is true if the file has a title or an extra column, which a rewrite would drop. */
    hasExtras: above.length > 0 || all.some((row) => extraCells(row).length > 0),
    guessedEncoding: guess,
  };
}
