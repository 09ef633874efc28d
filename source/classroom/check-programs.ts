import { setImmediate as nextTurn } from 'node:timers/promises';
import type { HandIn } from '../../machines/classroom/hand-in.ts';
import { type Result, unmarked } from '../../machines/classroom/marking/result.ts';
import type { MarkedTask } from '../../machines/classroom/task.ts';
import { prepare } from './hand-ins/submission.ts';
import { markInChild, secondsForAProgram } from './python/child-process.ts';

export { findHandIns } from './hand-ins/find.ts';

export interface CheckOptions {
  /** Aborting ends the child process, and the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called as each program ends, with its index in `handIns`. Those that cannot be run come first. */
  readonly onResult?: (result: Result, index: number) => void;
}

/** Marks each pupil's answer in a child process, and gives the results in the same order. */
export async function checkPrograms(
  task: MarkedTask,
  handIns: readonly HandIn[],
  { signal, onResult }: CheckOptions = {},
): Promise<Result[]> {
  const results: Result[] = [];
  function record(index: number, result: Result): void {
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
