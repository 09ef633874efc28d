import type { Exercise } from '../../../machines/classroom/course.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { listNames, markedTasks, ocrTasks } from '../../../machines/classroom/tasks/index.ts';
import { InputError } from '../../../machines/input.ts';
import type { MarkScheme } from '../runs/mark.ts';
import { characterExercises } from './characters/exercises.ts';
import { charactersScheme } from './characters/scheme.ts';
import { cricketExercises } from './cricket/exercises/index.ts';
import { diceExercises } from './dice/exercises.ts';
import { diceScheme } from './dice/scheme.ts';
import { encounterExercises } from './encounter/exercises.ts';
import { encounterScheme } from './encounter/scheme.ts';

const judged = [...diceExercises, ...characterExercises, ...encounterExercises, ...cricketExercises];

/** The exercises, in teaching order. */
export const course: readonly Exercise[] = judged.map(({ markScheme, ...about }) => ({
  ...about,
  rules: markScheme.rules,
}));

const schemes = new Map([
  ['dice', diceScheme],
  ['characters', charactersScheme],
  ['encounter', encounterScheme],
  ...judged.map(({ name, markScheme }) => [name, markScheme] as const),
]);

export function schemeFor(name: string): MarkScheme {
  const scheme = schemes.get(name);
  if (!scheme) throw new Error(`${name} has no judge.`);
  return scheme;
}

export const exerciseNamed = (word: string) => course.find(({ name }) => name === word.toLowerCase());

export function parseTaskOrExercise(word: string): MarkedTask {
  const task = markedTasks.find(({ name }) => name === word.toLowerCase()) ?? exerciseNamed(word);
  if (task) return task;
  throw new InputError(
    `There is no task "${word}" to check. Choose from: ${listNames(markedTasks)}, all. Or give an exercise that "pavilion exercises" lists.`,
  );
}

export const parseTasksToCheck = (word: string) =>
  word.toLowerCase() === 'all' ? ocrTasks : [parseTaskOrExercise(word)];
