import type { MarkScheme } from './marking/mark.ts';
import type { Topic } from './questions/practice.ts';
import type { Worksheet } from './questions/sheet.ts';

/** All that the classroom knows about one task. A task has only the parts that suit it. */
export interface Task {
  /** The word that names it in a command. */
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly markScheme?: MarkScheme;
  readonly worksheet?: Worksheet;
  readonly practice?: Topic;
}

type Part = 'markScheme' | 'worksheet' | 'practice';

export type TaskWith<P extends Part> = Task & Required<Pick<Task, P>>;
export type MarkedTask = TaskWith<'markScheme'>;

export const having =
  <P extends Part>(part: P) =>
  (task: Task): task is TaskWith<P> =>
    task[part] !== undefined;
