import type { MarkedTask } from './task.ts';

/** One step of the Workshop. Its brief, starter and answer are plain files, in `source/classroom/exercises/`. */
export interface Exercise extends MarkedTask {
  /** The last hint for each rule, under the rule's name. It puts the idea in words, and never gives the code. */
  readonly ideas: Readonly<Record<string, string>>;
}
