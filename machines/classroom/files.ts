import type { ClassList } from './hand-in.ts';

// Mark and Worksheets both read a class list and save files. This is what their statecharts share.

/** The names in a class list, or why there are none. */
export interface ReadNames extends ClassList {
  readonly problem?: string;
}

/** The user's answer to where something is to be saved. */
export interface SaveRequest {
  /** The path as it was typed. */
  readonly path: string;
}

export interface SaveOutcome {
  /** These lines say what was written, and where. */
  readonly written?: readonly string[];
  readonly problem?: string;
}

export const isSaved = ({ problem }: SaveOutcome) => !problem;

/** Passes what an invoked actor gave to a guard or an action. */
export const outputOf = <Output>({ event }: { event: { output: Output } }) => event.output;

/** Goes on to `next` with the names, or asks for the list again with the problem. */
export const afterReadingNames = <const Next extends string>(next: Next) =>
  [
    {
      guard: { type: 'hasNames', params: outputOf },
      target: next,
      actions: { type: 'noteNames', params: outputOf },
    },
    { target: 'choosingList', actions: { type: 'noteUnread', params: outputOf } },
  ] as const;

/** Shows what was saved, or goes back to `question` with the problem. */
export const afterSaving = <const Question extends string>(question: Question) =>
  [
    {
      guard: { type: 'isSaved', params: outputOf },
      target: 'saved',
      actions: { type: 'noteOutcome', params: outputOf },
    },
    { target: question, actions: { type: 'noteOutcome', params: outputOf } },
  ] as const;
