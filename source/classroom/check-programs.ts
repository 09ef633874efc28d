import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Marks, type Result, unmarked } from '../../machines/classroom/marking/result.ts';
import type { MarkedTask } from '../../machines/classroom/task.ts';
import { at } from '../../machines/lists.ts';
import { attempt, FileError } from '../storage/file-error.ts';
import { likelyMains } from './hand-ins/choosing-files.ts';
import { type Program, readProgram } from './hand-ins/programs.ts';
import { markInChild, secondsForAProgram } from './python/child-process.ts';
import type { Submission } from './python/protocol.ts';

export { findPrograms, type Program } from './hand-ins/programs.ts';

export interface CheckOptions {
  /** Aborting ends the child process, and the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called as each program ends, with its index in `programs`. Those that cannot be run come first. */
  readonly onResult?: (result: Result, index: number) => void;
}

/** What to run, or the reason why there is nothing. */
function prepare(task: MarkedTask, program: Program): (Submission & { folder: string }) | string {
  const read = attempt(() => readProgram(program));
  if (read instanceof FileError) return `${read.message}.`;
  const { folder, files } = read;
  const mains = program.isFolder ? likelyMains(task, files) : files.slice(0, 1).map(({ name }) => name);
  if (mains.length > 0) return { folder, files, mains };
  return program.isFolder
    ? 'The folder has no Python file in it.'
    : 'It is not a .py file, and only Python 3 is run.';
}

/** Marks the programs in a child process, and gives their results in the same order. */
export async function checkPrograms(
  task: MarkedTask,
  programs: readonly Program[],
  { signal, onResult }: CheckOptions = {},
): Promise<Result[]> {
  const results: Result[] = [];
  function record(index: number, marks: Marks, file?: string): void {
    const { pupil, path, isFolder } = at(programs, index);
    const result = { program: isFolder && file ? file : path, pupil, ...marks };
    results[index] = result;
    onResult?.(result, index);
  }

  const waiting = [];
  for (const [index, program] of programs.entries()) {
    await nextTurn();
    signal?.throwIfAborted();
    const prepared = prepare(task, program);
    if (typeof prepared === 'string') record(index, unmarked(task.markScheme.rules, prepared));
    else waiting.push({ index, ...prepared });
  }

  while (waiting.length > 0) {
    signal?.throwIfAborted();
    for await (const { main, marks } of markInChild({ task: task.name, submissions: waiting }, signal)) {
      const done = waiting.shift();
      if (done) record(done.index, marks, join(done.folder, main));
    }
    // The child ended early, on this program. The rest get a new one.
    const lost = waiting.shift();
    const reason = `It was stopped, because it damaged Python or its runs took more than ${secondsForAProgram} seconds in all.`;
    if (lost) record(lost.index, unmarked(task.markScheme.rules, reason));
  }
  return results;
}
