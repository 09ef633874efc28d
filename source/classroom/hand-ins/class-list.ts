import { at } from '../../../machines/lists.ts';
import { graphemes, hasControlCharacter } from '../../../machines/names.ts';
import { type CsvRow, parseCsv } from '../../storage/csv.ts';
import { decodeText, lineEnd } from '../../storage/decode.ts';
import { FileError } from '../../storage/file-error.ts';
import { readBytes } from '../../storage/read.ts';

const longestName = 60;

const headings = {
  first: /^(legal|preferred)?(firstname|forename|givenname)s?$/,
  last: /^(legal|preferred)?(lastname|surname|familyname)s?$/,
  whole: /^((full|display|pupil|student|learner|candidate)s?)?names?$/,
  person: /^(pupil|student|learner|candidate)s?$/,
};

/** The columns that make up a name, if this row is a header. */
function nameColumns({ cells }: CsvRow): number[] {
  const titles = cells.map((cell) => cell.toLowerCase().replace(/[\s_'’():-]/g, ''));
  const find = (heading: RegExp) => titles.findIndex((title) => heading.test(title));
  const [first, last, whole] = [find(headings.first), find(headings.last), find(headings.whole)];
  if (first >= 0 && last >= 0) return [first, last];
  if (whole >= 0) return last >= 0 ? [whole, last] : [whole];
  return [first, last, find(headings.person)].filter((column) => column >= 0).slice(0, 1);
}

const filled = ({ cells }: CsvRow) => cells.filter(Boolean);
const looksLikeName = (cell: string) => /\p{L}/u.test(cell) && !/[\d@]/.test(cell);

interface Pupil {
  readonly line: number;
  readonly name: string;
}

function pupilsIn(path: string, text: string): Pupil[] {
  const rows = parseCsv(path, text);
  const named = (some: readonly CsvRow[], nameOf: (row: CsvRow) => string) =>
    some.map((row) => ({ line: row.line, name: nameOf(row).replace(/\s+/g, ' ').trim() }));

  const headerAt = rows.findIndex((row) => nameColumns(row).length > 0);
  if (headerAt >= 0) {
    const columns = nameColumns(at(rows, headerAt));
    const isOneColumn = at(rows, headerAt).cells.length === 1;
    // Under a lone heading, a comma is part of the name, as in "Khan, Asha".
    return named(rows.slice(headerAt + 1), (row) =>
      isOneColumn ? filled(row).join(', ') : columns.map((column) => row.cells[column] ?? '').join(' '),
    );
  }
  // In a table with no header, numbers, classes and e-mail addresses are no part of a name.
  if (rows.every((row) => filled(row).length > 1 && row.cells.some(looksLikeName))) {
    return named(rows, ({ cells }) => cells.filter(looksLikeName).join(', '));
  }
  const lines = text.split(lineEnd);
  return named(rows, (row) =>
    row.wasQuoted || filled(row).length === 1 ? filled(row).join(', ') : at(lines, row.line - 1),
  );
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
