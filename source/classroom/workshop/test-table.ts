import { type TestRow, testTablePath } from '../../../machines/classroom/workshop/trial.ts';
import { parseCsv } from '../../storage/csv.ts';
import { decodeText } from '../../storage/decode.ts';
import { FileError } from '../../storage/file-error.ts';
import { readBytes } from '../../storage/read.ts';
import { writeOutput } from '../../storage/write-output.ts';
import { csvSheet } from '../../text/markup.ts';

const headings = ['Test', 'Kind', 'Expected', 'Typed', 'Dice', 'What came'];

/** The first row has the headings. A pupil may have added columns, or saved it again from a spreadsheet. */
export const readTestTable = (path: string, bytes: Uint8Array) =>
  parseCsv(path, decodeText(path, Buffer.from(bytes)).text).map(({ cells }) =>
    // The apostrophe only stops a spreadsheet from taking the cell for a formula.
    cells.map((cell) => cell.replace(/^'(?=[=+\-@])/, '')),
  );

/** Gives the number of the new test, or why it could not be kept. A table that cannot be read is left as it is. */
export async function keepTest(program: string, row: TestRow): Promise<number | string> {
  const path = testTablePath(program);
  try {
    const bytes = readBytes(path);
    const [first = headings, ...rows] = bytes ? readTestTable(path, bytes) : [];
    const number = rows.length + 1;
    const values = [number, row.kind, row.expected, row.typed, row.dice, row.came];
    // Each value goes under its own heading, wherever the pupil has moved that.
    const columns = [...first, ...headings.filter((heading) => !first.includes(heading))];
    await writeOutput(
      path,
      csvSheet([columns, ...rows, columns.map((heading) => values[headings.indexOf(heading)] ?? '')]),
    );
    return number;
  } catch (error) {
    if (error instanceof FileError) return `${error.message}.`;
    throw error;
  }
}
