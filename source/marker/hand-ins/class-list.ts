import { at, countOf } from '../../../machines/lists.ts';
import { graphemes, hasControlCharacter } from '../../../machines/names.ts';
import { type CsvRow, parseCsv } from '../../storage/csv.ts';
import { decodeText, lineEnd } from '../../storage/decode.ts';
import { FileError } from '../../storage/file-error.ts';
import { readBytes } from '../../storage/read.ts';
import {
  isNotAPupil,
  isTitle,
  isWholeName,
  looksLikeName,
  mayBeHeading,
  nameColumnsByContent,
  nameColumnsByHeading,
} from './name-columns.ts';

const longestName = 60;

interface Pupil {
  readonly line: number;
  readonly name: string;
}

const filled = ({ cells }: CsvRow) => cells.filter(Boolean);
const isHeader = ({ cells }: CsvRow) => nameColumnsByHeading(cells).length > 0;
const isSameRow = (one: CsvRow, other: CsvRow) => filled(one).join() === filled(other).join();

/** A list that was copied from a document has these before its names. */
const bullet = /^(?:\d{1,3}[.)]|[-*•]) (?=\p{L})/u;
/** A list that was copied from an email has this after each name. */
const address = / <\S+@\S+>;?$/;

const named = (rows: readonly CsvRow[], nameOf: (row: CsvRow) => string): Pupil[] =>
  rows.map((row) => ({
    line: row.line,
    name: nameOf(row).replace(/\s+/g, ' ').trim().replace(bullet, '').replace(address, ''),
  }));

/** Teams' grades have a row for each of a pupil's assignments, and the email address shows that it is one pupil. */
function onceEach(rows: readonly CsvRow[], columns: readonly number[]): CsvRow[] {
  const keyOf = ({ cells, line }: CsvRow) =>
    [cells.find((cell) => cell.includes('@')) ?? line, ...columns.map((column) => cells[column])].join();
  return [...new Map(rows.map((row) => [keyOf(row), row])).values()];
}

function pupilsUnder(path: string, header: CsvRow, rows: readonly CsvRow[]): Pupil[] {
  const parts = nameColumnsByHeading(header.cells);
  const titles = parts.flat().map((column) => header.cells[column]);
  const twice = titles.find((title) => countOf(titles, title) > 1);
  if (twice)
    throw new FileError(path, `two columns are headed "${twice}"; put all the pupils in one`, header.line);
  // Two exports that were pasted together have the header twice.
  const pupils = onceEach(
    rows.filter((row) => !isSameRow(row, header)),
    parts.flat(),
  );
  // Under a lone heading, a comma is part of the name, as in "Khan, Asha".
  if (header.cells.length === 1) return named(pupils, (row) => filled(row).join(', '));
  return named(pupils, ({ cells }) =>
    parts.map((columns) => columns.map((column) => cells[column]).find(Boolean) ?? '').join(' '),
  );
}

function pupilsWithoutHeader(path: string, rows: readonly CsvRow[], text: string): Pupil[] {
  const [only] = rows;
  if (only && rows.length === 1 && filled(only).length > 2 && filled(only).every(isWholeName))
    return filled(only).flatMap((name) => named([only], () => name));
  const isTable =
    rows.length > 0 && rows.every((row) => filled(row).length > 1 && row.cells.some(looksLikeName));
  if (isTable) {
    const table = rows.map(({ cells }) => cells);
    const columns = nameColumnsByContent(table);
    if (columns.length === 0 || mayBeHeading(table))
      throw new FileError(path, 'it is not clear which column has the names; put the heading Name above it');
    return named(rows, ({ cells }) => columns.flatMap((column) => cells[column] || []).join(', '));
  }
  const lines = text.split(lineEnd);
  return named(rows, (row) => {
    const names = filled(row).filter((cell) => !/[\d@]/.test(cell));
    if (names.length > 0 && names.length < filled(row).length) return names.join(', ');
    return row.wasQuoted || filled(row).length === 1 ? filled(row).join(', ') : at(lines, row.line - 1);
  });
}

/** A title may also stand between two classes. */
const withoutTitles = (rows: readonly CsvRow[]) =>
  rows.filter((row) => !row.cells[0] || !isTitle(filled(row)));

function pupilsIn(path: string, text: string): Pupil[] {
  const all = parseCsv(path, text).filter((row) => !isNotAPupil(filled(row)));
  // Google Classroom's sheet of grades has no header, and its titles end with this link.
  const rows = all.slice(all.findIndex(({ cells }) => /^open classroom$/i.test(cells[0] ?? '')) + 1);
  const header = rows.find(isHeader);
  if (!header) {
    const pupils = withoutTitles(rows);
    return pupilsWithoutHeader(path, pupils.length > 0 ? pupils : rows, text);
  }
  // Rows above the header are taken for a title, which is safe only if none of them could be a pupil.
  const above = rows.slice(0, rows.indexOf(header));
  const isTitleRow = (row: CsvRow) =>
    isTitle(filled(row)) || !row.cells.some(looksLikeName) || filled(row).length < filled(header).length;
  if (!above.every(isTitleRow)) {
    const words = filled(header).join(', ');
    throw new FileError(
      path,
      `"${words}" looks like a heading, but there are names above it; remove it, or move it to the top`,
      header.line,
    );
  }
  return pupilsUnder(path, header, withoutTitles(rows.slice(above.length + 1)));
}

/** Reads one name a line, or a class list that a spreadsheet saved as text. Two pupils may share a name. */
export function readClassList(path: string): string[] {
  const bytes = readBytes(path);
  if (!bytes) throw new FileError(path, 'cannot be read: no such file');
  if (/\.(xlsx?|ods|numbers)$/i.test(path)) throw new FileError(path, 'is a workbook; save it as CSV');
  const pupils = pupilsIn(path, decodeText(path, bytes).text);
  if (pupils.length === 0) throw new FileError(path, 'has no names; write one on each line');
  return pupils.map(({ line, name }) => {
    if (name === '') throw new FileError(path, 'this row has no name', line);
    if (hasControlCharacter(name)) throw new FileError(path, 'this name has a control character', line);
    if (graphemes(name).length > longestName)
      throw new FileError(path, `a name has at most ${longestName} characters`, line);
    return name;
  });
}
