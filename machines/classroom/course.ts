import type { Source } from './source.ts';
import type { MarkedTask } from './task.ts';

/** One step of the Workshop. Its brief, starter and answer are plain files, in `source/classroom/exercises/`. */
export interface Exercise extends MarkedTask {
  /** The last hint for each rule, under the rule's name. It puts the idea in words, and never gives the code. */
  readonly ideas: Readonly<Record<string, string>>;
}

/** A model answer, with the replies to try it on. A pupil's program must show the values that it shows. */
export interface Example {
  readonly answer: Source;
  /** These words tell one outcome from another, such as `win` and `lose`. */
  readonly words: readonly string[];
  /** Each list of replies is typed into one run. */
  readonly tests: readonly { readonly rule: string; readonly replies: readonly (readonly string[])[] }[];
}

/** What came of running a model answer on its own tests. */
export interface Study {
  /** Why no program can be marked against this answer. It is empty if the answer can be used. */
  readonly problem: string;
  /** What a pupil's program must show, as lines of the answer's output with the checked values in brackets. */
  readonly shows: readonly string[];
  /** The lines of the answer that no test reaches. */
  readonly unreached: readonly number[];
}
