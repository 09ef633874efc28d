import type { Stream } from '../../dice/stream.ts';
import { createStream } from '../../dice/stream.ts';

// A sheet is laid out once, as tables. The page and the text each draw it twice: blank, and as the key.

/** A cell that is left for the pupil to fill in. */
export interface Blank {
  readonly answer: string | number;
}

export type Cell = string | number | Blank;

export const blank = (answer: string | number): Blank => ({ answer });
export const isBlank = (cell: Cell) => typeof cell === 'object';

/** Rows that belong together. If the later rows are shorter, the last cells of the first row span them all. */
export interface Group {
  readonly heading?: string;
  readonly rows: readonly (readonly Cell[])[];
  /** Sentences that only the key shows. */
  readonly working?: readonly string[];
}

export interface Table {
  readonly columns: readonly string[];
  readonly groups: readonly Group[];
}

export interface Part {
  readonly heading?: string;
  readonly tables: readonly Table[];
  readonly working?: readonly string[];
}

export interface Questions {
  readonly json: readonly object[];
  readonly parts: readonly Part[];
}

export interface Worksheet {
  readonly title: string;
  readonly rules: readonly string[];
  /** A different set for each pupil. */
  questions(pupils: number, stream: Stream): Questions[];
}

export interface Sheet extends Questions {
  /** It is `undefined` where the pupil writes their own name in. */
  readonly name: string | undefined;
  readonly number: number;
}

export interface Worksheets {
  readonly worksheet: Worksheet;
  readonly seed: number;
  readonly sheets: readonly Sheet[];
}

/** This label is on both a sheet and its key, so that a teacher can match them. */
export const labelOf = ({ number }: Sheet, seed: number) => `Sheet ${number}, seed ${seed}`;

/** The key says which cases each question is there to test. */
export const casesTested = (cases: readonly string[]) =>
  cases.length > 0 ? [`Tests: ${cases.join('; ')}.`] : [];

export const mostSheets = 500;

/** Makes a sheet for each name. A pupil with no name gets a line to write it on. */
export function makeWorksheets(
  worksheet: Worksheet,
  names: readonly (string | undefined)[],
  seed: number,
): Worksheets {
  const sheets = worksheet
    .questions(names.length, createStream(seed))
    .map((questions, index) => ({ ...questions, name: names[index], number: index + 1 }));
  return { worksheet, seed, sheets };
}
