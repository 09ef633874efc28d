import { setImmediate as nextTurn } from 'node:timers/promises';
import { type ClassWork, type HandIn, looseEndsOf } from '../../machines/classroom/hand-in.ts';
import type { MarkedClass } from '../../machines/classroom/marked-class.ts';
import { type Result, unmarked } from '../../machines/classroom/marking/result.ts';
import type { MarkedTask } from '../../machines/classroom/task.ts';
import { at } from '../../machines/lists.ts';
import { prepare } from './hand-ins/submission.ts';
import { markInChild, secondsForAProgram } from './python/child-process.ts';

export { findHandIns } from './hand-ins/find.ts';

export interface CheckOptions {
  /** Aborting ends the child process, and the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called as each program ends, with the index of its hand-in. */
  readonly onResult?: (result: Result, index: number) => void;
}

/** Gathers what the reports need. The results may be only some of the class's, and in any order. */
export function markedClass(
  tasks: readonly MarkedTask[],
  work: ClassWork,
  results: readonly Result[],
): MarkedClass {
  const placeOf = ({ task }: Result) => tasks.findIndex(({ name }) => name === task);
  return {
    tasks,
    handIns: work.handIns,
    results: results.toSorted(
      (one, other) => one.pupilNumber - other.pupilNumber || placeOf(one) - placeOf(other),
    ),
    ...looseEndsOf(work, results),
    async codeOf(result) {
      const prepared = await prepare(at(tasks, placeOf(result)), at(work.handIns, result.pupilNumber - 1));
      return prepared.codeOf(result.program);
    },
  };
}

/** Marks each pupil's work at each task, in a child process. */
export async function checkPrograms(
  tasks: readonly MarkedTask[],
  work: ClassWork,
  options: CheckOptions = {},
): Promise<MarkedClass> {
  const results = [];
  for (const task of tasks) results.push(...(await checkTask(task, work.handIns, options)));
  return markedClass(tasks, work, results);
}

async function checkTask(
  task: MarkedTask,
  handIns: readonly HandIn[],
  { signal, onResult }: CheckOptions = {},
): Promise<Result[]> {
  const results: Result[] = [];
  function record(index: number, marks: Omit<Result, 'pupilNumber'>): void {
    const result = { ...marks, pupilNumber: index + 1 };
    results[index] = result;
    onResult?.(result, index);
  }

  const waiting = [];
  for (const [index, handIn] of handIns.entries()) {
    await nextTurn();
    signal?.throwIfAborted();
    const prepared = await prepare(task, handIn);
    if (prepared.mains.length === 0) record(index, prepared.resultOf());
    else waiting.push({ index, ...prepared });
  }

  while (waiting.length > 0) {
    signal?.throwIfAborted();
    for await (const { main, marks } of markInChild({ task: task.name, submissions: waiting }, signal)) {
      const done = waiting.shift();
      if (done) record(done.index, done.resultOf(marks, main));
    }
    // The child ended early, on this program. The rest get a new one.
    const lost = waiting.shift();
    const reason = `It was stopped, because it damaged Python or its runs took more than ${secondsForAProgram} seconds in all.`;
    if (lost) record(lost.index, lost.resultOf(unmarked(task.markScheme.rules, reason)));
  }
  return results;
}
