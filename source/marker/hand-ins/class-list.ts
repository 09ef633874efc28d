import { basename } from 'node:path';
import type { ClassList } from '../../../machines/classroom/hand-in.ts';
import { at, countOf } from '../../../machines/lists.ts';
import { graphemes, hasControlCharacter } from '../../../machines/names.ts';
import { type CsvRow, parseCsv } from '../../storage/csv.ts';
import { decodeText, lineEnd } from '../../storage/decode.ts';
import { FileError, printable } from '../../storage/file-error.ts';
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

/** A column headed "Name" may hold the whole name, or only the part that the other columns lack. */
function joined(parts: readonly string[]): string {
  const whole = parts.find((one) =>
    parts.every(
      (other) => other === '' || ` ${one.replace(',', '')} `.includes(` ${other.replace(',', '')} `),
    ),
  );
  return whole && isWholeName(whole) ? whole : parts.join(' ');
}

function pupilsUnder(path: string, header: CsvRow, rows: readonly CsvRow[]): Pupil[] {
  const parts = nameColumnsByHeading(header.cells);
  const titles = parts.flat().map((column) => header.cells[column]);
  const twice = titles.find((title) => countOf(titles, title) > 1);
  if (twice)
    throw new FileError(path, `two columns are headed "${twice}"; put all the pupils in one`, header.line);
  // Two exports that were pasted together have the header twice.
  const pupils = rows.filter((row) => !isSameRow(row, header));
  // Under a lone heading, a comma is part of the name, as in "Khan, Asha".
  if (header.cells.length === 1) return named(pupils, (row) => filled(row).join(', '));
  return named(pupils, ({ cells }) =>
    joined(parts.map((columns) => columns.map((column) => cells[column]).find(Boolean) ?? '')),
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

/** A surname such as Boys reads like a total. So the test is of all the cells that could be a name, taken together. */
function isSummary(row: CsvRow, header: CsvRow | undefined): boolean {
  const columns = nameColumnsByHeading(header?.cells ?? []).flat();
  const inColumns = row.cells.filter(
    (cell, column) => cell && (header ? columns.includes(column) : looksLikeName(cell)),
  );
  return isNotAPupil(filled(row)) && (inColumns.length < 2 || !inColumns.every(looksLikeName));
}

function pupilsIn(path: string, text: string, parsed: readonly CsvRow[]): Pupil[] {
  const all = parsed.filter((row) => !isSummary(row, parsed.find(isHeader)));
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
export function readClassList(path: string): ClassList {
  const bytes = readBytes(path);
  if (!bytes) throw new FileError(path, 'cannot be read: no such file');
  if (/\.(xlsx?|ods|numbers)$/i.test(path)) throw new FileError(path, 'is a workbook; save it as CSV');
  const { text } = decodeText(path, bytes);
  const rows = parseCsv(path, text);
  const pupils = pupilsIn(path, text, rows);
  if (pupils.length === 0) throw new FileError(path, 'has no names; write one on each line');
  for (const { line, name } of pupils) {
    if (name === '') throw new FileError(path, 'this row has no name', line);
    if (hasControlCharacter(name)) throw new FileError(path, 'this name has a control character', line);
    if (graphemes(name).length > longestName)
      throw new FileError(path, `a name has at most ${longestName} characters`, line);
  }
  // Teams' grades have a row for each of a pupil's assignments, and the email address shows that it is one pupil.
  const emails = new Map(rows.map(({ line, cells }) => [line, cells.find((cell) => cell.includes('@'))]));
  const onceEach = new Map(pupils.map(({ line, name }, nth) => [`${name} ${emails.get(line) ?? nth}`, name]));
  const lines = new Set([rows.find(isHeader), ...pupils].map((each) => each?.line));
  const notes = rows
    .filter(({ line }) => !lines.has(line))
    .map(
      (row) =>
        `${basename(path)}, line ${row.line}, was not taken for a pupil: "${printable(filled(row).slice(0, 3).join(', '))}".`,
    );
  return { names: [...onceEach.values()], notes };
}
