import { at } from '../../lists.ts';
import { judgeCharacters } from './characters/judge.ts';
import { judgeDice } from './dice/judge.ts';
import { judgeEncounter } from './encounter/judge.ts';
import { type Marks, marksFrom, type Task } from './result.ts';
import type { Runnable } from './run.ts';

const judges = { dice: judgeDice, characters: judgeCharacters, encounter: judgeEncounter };

export const mark = (task: Task, program: Runnable): Marks => marksFrom(task, judges[task](program));

/** Marks the first of a pupil's files that turns out to do the task. If none does, the first one's marks stand. */
export function markBestOf(task: Task, mains: readonly string[], open: (main: string) => Runnable) {
  const tried = [];
  for (const main of mains) {
    const marks = mark(task, open(main));
    if (marks.checks.some(({ verdict }) => verdict !== 'unsure')) return { main, marks };
    tried.push({ main, marks });
  }
  return at(tried, 0);
}
