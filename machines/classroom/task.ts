import type { Topic } from './questions/practice.ts';
import type { Worksheet } from './questions/sheet.ts';
import type { Rules } from './result.ts';

/** All that the classroom knows about one task. A task has only the parts that suit it. */
export interface Task {
  /** The word that names it in a command. */
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** A task that has rules can be marked. The first is always `runs`. */
  readonly rules?: Rules;
  readonly worksheet?: Worksheet;
  readonly practice?: Topic;
}

type Part = 'rules' | 'worksheet' | 'practice';

export type TaskWith<P extends Part> = Task & Required<Pick<Task, P>>;
export type MarkedTask = TaskWith<'rules'>;

export const having =
  <P extends Part>(part: P) =>
  (task: Task): task is TaskWith<P> =>
    task[part] !== undefined;
