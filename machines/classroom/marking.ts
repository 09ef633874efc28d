import type { Course } from './course.ts';
import type { Decided, Ruling } from './decisions.ts';
import type { SaveOutcome, SaveRequest } from './files.ts';
import type { ClassList, ClassWork } from './hand-in.ts';
import type { Result } from './result.ts';
import type { MarkedTask } from './task.ts';

// These are the context and the events of Mark's statechart.

/** What is to be marked. Its name is the word that `check` takes. */
export type Subject = Pick<MarkedTask, 'name' | 'title'>;

export interface Marking {
  readonly subject?: Subject;
  /** The exercises to choose from, once they have been read. */
  readonly course?: Course;
  readonly tasks: readonly MarkedTask[];
  /** The path as it was typed. */
  readonly folder?: string;
  /** The path of the class list as it was typed, if there is one. */
  readonly list?: string;
  readonly names?: ClassList;
  readonly work: ClassWork;
  /** These are the marker's own, without the teacher's decisions. A cell that is not yet marked has none. */
  readonly results: readonly Result[];
  readonly decisions: readonly Decided[];
  /** The teacher's rulings wait here until they have been saved. */
  readonly rulings: readonly Ruling[];
  /** Why the decisions cannot be read or saved. */
  readonly decisionsProblem?: string;
  /** The result whose cases are open. A later save does not change it. */
  readonly opened?: Result;
  /** Why the folder could not be used, or why the marking stopped. */
  readonly problem?: string;
  readonly request?: SaveRequest;
  readonly outcome: SaveOutcome;
}

export type MarkEvent =
  | { type: 'CHOOSE'; subject: Subject }
  | { type: 'FOLDER'; folder: string }
  | { type: 'OPEN'; result: Result }
  | ({ type: 'DECIDE' } & Pick<Ruling, 'verdict' | 'comment'>)
  | { type: 'LIST'; path: string }
  | { type: 'SAVE'; request: SaveRequest }
  | { type: 'EXERCISES' | 'TRY' | 'COMMENT' | 'LOOSE_ENDS' | 'ASK_LIST' | 'ASK_WHERE' | 'AGAIN' | 'BACK' }
  // These come from the watcher.
  | ({ type: 'MARKED' } & Pick<Marking, 'work' | 'results'>)
  | ({ type: 'DECISIONS' } & Pick<Marking, 'decisions' | 'decisionsProblem'>)
  | { type: 'LOOKED' }
  | { type: 'FAILED'; problem: string };

/** The tasks and the pupils' work in a folder, or why there is none. */
export type FoundPupils = Pick<Marking, 'tasks' | 'work' | 'problem'>;

/** The file's decisions once `count` rulings have gone into it, or why none has. */
export type SavedRulings = Pick<Marking, 'decisions' | 'decisionsProblem'> & { readonly count: number };

export const isAllMarked = ({ tasks, work, results }: Marking) =>
  results.length === tasks.length * work.handIns.length;
