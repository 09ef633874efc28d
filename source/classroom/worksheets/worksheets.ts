import type { Task, Worksheets } from '../../../machines/classroom/questions/sheet.ts';
import { charactersTask } from '../../../machines/classroom/tasks/characters/worksheet.ts';
import { cricketTask } from '../../../machines/classroom/tasks/cricket/worksheet.ts';
import { encounterTask } from '../../../machines/classroom/tasks/encounter/worksheet.ts';
import { createStream } from '../../../machines/dice/stream.ts';
import { InputError } from '../../../machines/input.ts';

const tasks = new Map([
  ['characters', charactersTask],
  ['encounter', encounterTask],
  ['cricket', cricketTask],
]);

export function parseTask(word: string): Task {
  const task = tasks.get(word);
  if (task) return task;
  throw new InputError(`There is no worksheet for "${word}". Choose from: ${[...tasks.keys()].join(', ')}.`);
}

/** A sheet for each name. A pupil with no name gets a line to write it on. */
export function makeWorksheets(task: Task, names: readonly (string | undefined)[], seed: number): Worksheets {
  const sheets = task
    .questions(names.length, createStream(seed))
    .map((questions, index) => ({ ...questions, name: names[index], number: index + 1 }));
  return { task, seed, sheets };
}
