import type { Exercise } from '../course.ts';
import { type Check, type Marks, worstOf } from '../result.ts';
import type { Source } from '../source.ts';

export interface Span {
  readonly text: string;
  readonly isCode: boolean;
}

export type BriefPart =
  | { readonly type: 'heading'; readonly text: string }
  | { readonly type: 'code'; readonly text: string }
  | { readonly type: 'paragraph'; readonly spans: readonly Span[] }
  | { readonly type: 'table'; readonly rows: readonly (readonly (readonly Span[])[])[] }
  | { readonly type: 'list'; readonly items: readonly ListItem[] };

interface ListItem {
  /** A bullet or a number. */
  readonly mark: string;
  readonly parts: readonly BriefPart[];
}

/** An exercise as it is set for one pupil. */
export interface Lesson extends Exercise {
  readonly briefParts: readonly BriefPart[];
  readonly hintParts: readonly (readonly BriefPart[])[];
  /** This is the path of the file that the pupil edits. */
  readonly path: string;
}

/** What the pupil's folder holds for one exercise. */
export type Work =
  | { readonly type: 'program'; readonly source: Source; readonly isStarter: boolean }
  | { readonly type: 'missing' | 'empty' }
  | { readonly type: 'unreadable'; readonly problem: string };

/** There are no marks if Python failed, and `problem` then says how. */
export interface Marking {
  readonly marks?: Marks;
  readonly problem?: string;
  /** The problem is in the exercise's model answer, so marking again cannot help. */
  readonly isExerciseAtFault?: boolean;
}

/** An exercise is `checking` from when its file is found to have changed until it has been marked. */
export type Standing = 'new' | 'checking' | 'started' | 'done';
/** Each standing is under its exercise's name. */
export type Progress = Readonly<Record<string, Standing>>;

export function standingOf(work: Work, { marks, problem }: Marking = {}): Standing {
  if (work.type === 'missing') return 'new';
  if (work.type !== 'program') return 'started';
  if (work.isStarter) return 'new';
  if (!marks) return problem ? 'started' : 'checking';
  return marks.verdict === 'pass' ? 'done' : 'started';
}

/** Pupils work in order, so until their files are marked the last one that they changed is the best guess. */
export function firstUnfinished(course: readonly Lesson[], progress: Progress): number {
  const standings = course.map(({ name }) => progress[name]);
  const first = standings.findIndex((standing) => standing !== 'done' && standing !== 'checking');
  const guess = standings.slice(0, first < 0 ? undefined : first).lastIndexOf('checking');
  return guess < 0 ? Math.max(0, first) : guess;
}

/** The search goes round to the start, so that an exercise that was skipped is offered at the end. */
export function nextUnfinished(course: readonly Lesson[], progress: Progress, after: Lesson) {
  const place = course.indexOf(after);
  return [...course.slice(place + 1), ...course.slice(0, place)].find(
    ({ name }) => progress[name] !== 'done',
  );
}

/** The finished exercises that this one can start from. It needs a judge, since marking by example expects no other changes. */
export const finishedRelatives = (course: readonly Lesson[], progress: Progress, lesson: Lesson) =>
  course.filter(
    (other) =>
      other !== lesson && other.starter === lesson.starter && lesson.judge && progress[other.name] === 'done',
  );

/** The one rule that the pupil is shown. A rule that was never tested waits, since another fault hid it. */
export function ruleToMend(marks: Marks | undefined): Check | undefined {
  const left = marks?.checks.filter(({ verdict }) => verdict !== 'pass') ?? [];
  return worstOf(left.filter(({ judged }) => judged)) ?? left[0];
}

export const showsLine = ({ line, trace }: Check) => line !== null || trace.length > 0;

const endlessIdea =
  'A loop goes round until its test is false. Find what that test looks at, and see that a line inside the loop can change it. A line is inside only if it is indented under the loop.';
const unreadableIdea =
  'Python reads the whole file before it runs any of it, and it could not read this. Look at the line that it names, and the one before. Brackets and quotes come in pairs, and the lines of one block start in the same column.';
const unfollowedIdea =
  'The marker could not test your program. Press t to run it yourself, and see how far it gets. If it asks questions, check that they are those of the brief, in the same order.';

/** A rule's own idea would mislead if the program never ends, cannot start or could not be followed. */
export function ideaFor(
  { ideas }: Pick<Lesson, 'ideas'>,
  { name, verdict, slip, line, trace }: Check,
): string {
  if (slip.includes('loop never ends')) return endlessIdea;
  if (name === 'runs' && verdict === 'unsure') return unfollowedIdea;
  const neverStarted = name === 'runs' && line !== null && trace.length === 0;
  return neverStarted ? unreadableIdea : (ideas[name] ?? '');
}

/** A lesson's own hints take the place of an idea that would be empty. */
export const hasIdea = (lesson: Pick<Lesson, 'ideas' | 'hints'>, check: Check) =>
  lesson.hints.length === 0 || ideaFor(lesson, check) !== '';
