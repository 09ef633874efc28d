import { isExercise } from '../../../machines/classroom/course.ts';
import { type Result, standingOf, teachersVerdict } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';

// The screen, the report and the text all draw a course as a grid of these signs.

export const standings = {
  pass: { sign: '✓', word: 'done' },
  fail: { sign: '×', word: 'stuck' },
  unsure: { sign: '?', word: 'unsure' },
  'not attempted': { sign: '·', word: 'not started' },
} as const;

const teachersSigns = { pass: 'P', fail: 'F' };

export function signOf(result: Result): string {
  if (result.decision?.isLapsed && result.decision.verdict) return '!';
  const verdict = teachersVerdict(result);
  return verdict ? teachersSigns[verdict] : standings[standingOf(result)].sign;
}

export const gridKey = [
  ...Object.values(standings).map(({ sign, word }) => `${sign} ${word}`),
  'P F your pass, fail',
  '! lapsed',
].join('  ');

export const isCourse = (tasks: readonly MarkedTask[]) => tasks.length > 1 && tasks.every(isExercise);

export const unitOf = (task: MarkedTask | undefined) => (task && isExercise(task) ? task.unit : '');

/** The tasks of each unit, as their places in the course. */
export function unitsOf(tasks: readonly MarkedTask[]): number[][] {
  const units: number[][] = [];
  for (const [nth, task] of tasks.entries())
    if (nth > 0 && unitOf(task) === unitOf(tasks[nth - 1])) units.at(-1)?.push(nth);
    else units.push([nth]);
  return units;
}
