import type { Stream } from '../../dice/stream.ts';

// A sheet is laid out once, as tables. The page and the text each draw it twice: blank, and as the key.

/** A cell that is left for the pupil to fill in. */
export interface Blank {
  readonly answer: string | number;
}

export type Cell = string | number | Blank;

export const blank = (answer: string | number): Blank => ({ answer });
export const isBlank = (cell: Cell) => typeof cell === 'object';

/** Rows that belong together. Where a later row is short, the cells at the end of the first stand for all. */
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

export interface Task {
  readonly title: string;
  readonly rules: readonly string[];
  /** A different set for each pupil. */
  questions(pupils: number, stream: Stream): Questions[];
}

export interface Sheet extends Questions {
  /** Nothing where the pupil writes it in. */
  readonly name: string | undefined;
  readonly number: number;
}

export interface Worksheets {
  readonly task: Task;
  readonly seed: number;
  readonly sheets: readonly Sheet[];
}

/** What ties a sheet to its answers. */
export const labelOf = ({ number }: Sheet, seed: number) => `Sheet ${number}, seed ${seed}`;

/** For the key: the cases that a question is there for. */
export const casesTested = (cases: readonly string[]) =>
  cases.length > 0 ? [`Tests: ${cases.join('; ')}.`] : [];
