import { at } from '../../lists.ts';
import { judgeCharacters } from '../tasks/characters/judging/judge.ts';
import { judgeDice } from '../tasks/dice/judging/judge.ts';
import { judgeEncounter } from '../tasks/encounter/judging/judge.ts';
import { lineAt } from './code.ts';
import { type Marks, marksFrom, type Task, unmarked } from './result.ts';
import type { Runnable } from './run.ts';
import { python2 } from './trouble.ts';

const judges = { dice: judgeDice, characters: judgeCharacters, encounter: judgeEncounter };

export function mark(task: Task, program: Runnable): Marks {
  // Such a program may well run under Python 3, but it would divide in another way.
  if (/^#!.*python2/.test(lineAt(program, { file: program.main, line: 1 })))
    return unmarked(task, `${python2}.`);
  return marksFrom(task, judges[task](program));
}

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
