import { InputError } from '../../input.ts';
import type { Worksheet } from '../questions/sheet.ts';
import { having, type Task } from '../task.ts';
import { characters } from './characters/task.ts';
import { cricket } from './cricket/task.ts';
import { dice } from './dice/task.ts';
import { encounter } from './encounter/task.ts';

export const tasks: readonly Task[] = [dice, characters, encounter, cricket];

export const markedTasks = tasks.filter(having('rules'));
/** `check all` marks these, whatever other tasks can be marked. */
export const ocrTasks = [dice, characters, encounter];
export const worksheetTasks = tasks.filter(having('worksheet'));
export const practiceTopics = tasks.flatMap(({ practice }) => practice ?? []);

export const listNames = (some: readonly Task[]) => some.map(({ name }) => name).join(', ');

export function parseWorksheet(word: string): Worksheet {
  const task = worksheetTasks.find(({ name }) => name === word.toLowerCase());
  if (task) return task.worksheet;
  throw new InputError(`There is no worksheet for "${word}". Choose from: ${listNames(worksheetTasks)}.`);
}
