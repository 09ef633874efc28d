import { InputError } from '../input.ts';
import type { MarkedTask } from './task.ts';
import { characterExercises } from './tasks/characters/exercises.ts';
import { cricketExercises } from './tasks/cricket/exercises/index.ts';
import { diceExercises } from './tasks/dice/exercises.ts';
import { encounterExercises } from './tasks/encounter/exercises.ts';
import { listNames, markedTasks, ocrTasks } from './tasks/index.ts';

/** One step of the Workshop. Its brief, starter and answer are plain files, in `source/classroom/exercises/`. */
export interface Exercise extends MarkedTask {
  /** The last hint for each rule, under the rule's name. It puts the idea in words, and never gives the code. */
  readonly ideas: Readonly<Record<string, string>>;
}

/** The exercises, in teaching order. */
export const course: readonly Exercise[] = [
  ...diceExercises,
  ...characterExercises,
  ...encounterExercises,
  ...cricketExercises,
];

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
