import { InputError } from '../../input.ts';
import type { Worksheet } from '../questions/sheet.ts';
import { having, type MarkedTask, type Task } from '../task.ts';
import { characters } from './characters/task.ts';
import { cricket } from './cricket/task.ts';
import { dice } from './dice/task.ts';
import { encounter } from './encounter/task.ts';

export const tasks: readonly Task[] = [dice, characters, encounter, cricket];

export const markedTasks = tasks.filter(having('markScheme'));
/** `check all` marks these, whatever other tasks can be marked. */
export const ocrTasks = [dice, characters, encounter].filter(having('markScheme'));
export const worksheetTasks = tasks.filter(having('worksheet'));
export const practiceTopics = tasks.flatMap(({ practice }) => practice ?? []);

export const listNames = (some: readonly Task[]) => some.map(({ name }) => name).join(', ');

export function parseMarkedTask(word: string): MarkedTask {
  const task = markedTasks.find(({ name }) => name === word.toLowerCase());
  if (task) return task;
  throw new InputError(`There is no task "${word}" to check. Choose from: ${listNames(markedTasks)}, all.`);
}

export const parseTasksToCheck = (word: string) =>
  word.toLowerCase() === 'all' ? ocrTasks : [parseMarkedTask(word)];

export function parseWorksheet(word: string): Worksheet {
  const task = worksheetTasks.find(({ name }) => name === word.toLowerCase());
  if (task) return task.worksheet;
  throw new InputError(`There is no worksheet for "${word}". Choose from: ${listNames(worksheetTasks)}.`);
}
