import { CsvError, parse } from 'csv-parse/sync';
import { lineEnd } from './decode.ts';
import { FileError } from './file-error.ts';

export interface CsvRow {
  readonly line: number;
  readonly cells: readonly string[];
  /** A spreadsheet puts a whole line in one pair of quotes if it did not split it. This marks such a line. */
  readonly wasQuoted: boolean;
}

/** The comma comes last so that it loses a tie, since in `Ricky;12,0` it is a decimal comma. */
const separators = [';', '\t', ','];

/** The separator is taken to be the one that stands between two values on the most lines. */
function findSeparator(text: string): string {
  const unquoted = text.replace(/"[^"\n]*"/g, 'x');
  const lines = unquoted.split('\n');
  const counts = separators.map((separator) => {
    const between = new RegExp(`[^\\s,;] *${separator}[ ${separator}]*\\s?[^\\s,;]`);
    return lines.filter((line) => between.test(line)).length;
  });
  const most = Math.max(...counts);
  return (
    (most > 0 && separators[counts.indexOf(most)]) ||
    (separators.find((each) => unquoted.includes(each)) ?? ',')
  );
}

/** Word processors put invisible text-direction marks around a name in a right-to-left script. */
const trim = (cell: string) => cell.replace(/^[\u202a-\u202e\u2066-\u2069]|[\u202c\u2069]$/g, '').trim();

function splitAgain(cell: string): string[] {
  try {
    const options = { delimiter: findSeparator(cell), relax_quotes: true, trim: true };
    return parse(cell, options).flat().map(trim);
  } catch (error) {
    if (error instanceof CsvError) return [cell];
    throw error;
  }
}

/** Empty rows are left out, and every cell is trimmed. */
export function parseCsv(path: string, source: string): CsvRow[] {
  const whole = source.replace(lineEnd, '\n');
  const [hint = '', declared] = /^"?sep=([,;\t|])"?[,;\t ]*(?=\n|$)/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const rows: CsvRow[] = [];
  const textLines = text.split('\n');
  let linesRead = 0;
  try {
    parse(text, {
      delimiter: declared ?? findSeparator(text),
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: true,
      on_record(record, { lines }) {
        const line = lines - (record.join().split('\n').length - 1);
        const [first = '', ...rest] = record.map(trim);
        const wasQuoted = !rest.some(Boolean) && /^\s*".*"/.test(textLines[line - 1] ?? '');
        const cells = wasQuoted ? splitAgain(first) : [first, ...rest];
        if (cells.some((cell) => /[^,;\s]/.test(cell)) || (cells[0] && cells[1]))
          rows.push({ line, cells, wasQuoted });
        linesRead = lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'is never closed' : 'is in the wrong place';
    const line = textLines.findIndex((each, index) => index >= linesRead && each.includes('"')) + 1;
    throw new FileError(path, `a quotation mark ${cause}`, line);
  }
  return rows;
}

type Rows = readonly (readonly (string | number)[])[];

function joinRows(rows: Rows, needsQuotes: RegExp): string {
  const field = (text: string) => (needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((row) => `${row.map((cell) => field(String(cell))).join(',')}\n`).join('');
}

/** A value is quoted only where it must be, since the exam's own program does not understand quotes. */
export function makeCsv(rows: Rows): string {
  const plain = joinRows(rows, /[,"]/);
  return findSeparator(plain) === ',' ? plain : joinRows(rows, /[,";]/);
}
