import type { Construct } from './constructs.ts';
import type { Rules } from './result.ts';
import type { Source, TextFile } from './source.ts';
import type { MarkedTask } from './task.ts';

/** One step of a course, as read from its folder. It has either a `judge` or an `example`. */
export interface Exercise extends MarkedTask {
  /** The title of its unit, which is empty in a course that has no units. */
  readonly unit: string;
  readonly minutes?: number;
  /** The name of the file that the pupil edits. */
  readonly fileName: string;
  /** The brief is Markdown, without its title. */
  readonly brief: string;
  readonly starter: string;
  readonly answer: string;
  /** The files that the program reads. They lie beside it. */
  readonly data: readonly TextFile[];
  /** A program that solves a different problem with the same idea. */
  readonly workedExample?: string;
  /** These hints are for the whole exercise. They are in order, and the last is nearly the answer. */
  readonly hints: readonly string[];
  /** The hint for one rule, under the rule's name. */
  readonly ideas: Readonly<Record<string, string>>;
  /** The name of the built-in judge that marks it. */
  readonly judge?: string;
  readonly example?: Example;
}

/** Why an exercise is left out of its course. The name is empty if the fault is in `course.yaml` as a whole. */
export interface CourseFault {
  readonly name: string;
  /** It gives the file, the line and the cause, and is safe to print. */
  readonly message: string;
}

export interface Course {
  /** These are in teaching order. */
  readonly exercises: readonly Exercise[];
  readonly faults: readonly CourseFault[];
  /** A pupil's Workshop may have a folder of any of these lower-case names, from this course or the built-in one. */
  readonly folderNames: readonly string[];
}

/** The name of the brief that `pavilion exercises --out` writes beside each starter. */
export const printedBrief = 'brief.html';

export const isExercise = (task: MarkedTask): task is Exercise => 'starter' in task;

export const exerciseNamed = ({ exercises }: Course, word: string) =>
  exercises.find(({ name }) => name.toLowerCase() === word.toLowerCase());

/** The part of a job for the marker that says how to judge: by the judge named in `task`, or by the example. */
export function judgedBy(task: MarkedTask): { task: string; example?: Example; texts?: Texts } {
  if (!isExercise(task)) return { task: task.name };
  const { judge, name, example, starter, answer } = task;
  return { task: judge ?? name, example, texts: { starter, answer } };
}

export type Texts = Pick<Exercise, 'starter' | 'answer'>;

/** A model answer, with the replies to try it on. A pupil's program must show the values that it shows. */
export interface Example {
  readonly answer: Source;
  /** These words tell one outcome from another, such as `win` and `lose`. */
  readonly words: readonly string[];
  /** A program must use each of these. */
  readonly uses: readonly Construct[];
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

export const rulesOf = ({
  tests,
  uses,
}: Pick<Example, 'tests' | 'uses'>): Rules & { readonly runs: string } => ({
  runs: 'It runs without a crash',
  ...Object.fromEntries(tests.map(({ rule }) => [rule, rule])),
  ...(uses.length > 0 && { uses: `It uses ${uses.map((construct) => `"${construct}"`).join(' and ')}` }),
});
