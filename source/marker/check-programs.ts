import { setImmediate as nextTurn } from 'node:timers/promises';
import { judgedBy } from '../../machines/classroom/course.ts';
import { type ClassWork, type HandIn, looseEndsOf } from '../../machines/classroom/hand-in.ts';
import type { MarkedClass } from '../../machines/classroom/marked-class.ts';
import type { Result } from '../../machines/classroom/result.ts';
import type { MarkedTask } from '../../machines/classroom/task.ts';
import { InputError } from '../../machines/input.ts';
import { at } from '../../machines/lists.ts';
import { markAttempts } from './hand-ins/attempts.ts';
import { type Prepared, type PupilResult, prepare, prepareFile, readHandIn } from './hand-ins/submission.ts';
import { type Marker, openMarker, secondsForAProgram } from './python/child-process.ts';
import { unmarked } from './runs/result.ts';
import { studyAnswer } from './verify.ts';

export { findHandIns } from './hand-ins/find.ts';

export interface CheckOptions {
  /** Aborting ends the child process, and the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called with each of a pupil's results once all of them are known, and with the index of the hand-in. */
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
      const [task, handIn] = [at(tasks, placeOf(result)), at(work.handIns, result.pupilNumber - 1)];
      // The files are prepared as they were for marking, so that they have the same names.
      if (tasks.length === 1) return (await prepare(task, handIn)).codeOf(result.program);
      const own = await readHandIn(handIn);
      const main = own.find(({ file }) => file.path === result.program);
      return main ? (await prepareFile(task, handIn, own, main)).codeOf(result.program) : [];
    },
  };
}

const stopped = `It was stopped, because it damaged Python or its runs took more than ${secondsForAProgram} seconds in all.`;

async function markPupil(
  marker: Marker,
  tasks: readonly MarkedTask[],
  handIn: HandIn,
): Promise<PupilResult[]> {
  async function mark(task: MarkedTask, { mains, files, resultOf }: Prepared): Promise<PupilResult> {
    if (mains.length === 0) return resultOf();
    const marked = await marker.mark({ ...judgedBy(task), mains, files });
    return resultOf(marked?.marks ?? unmarked(task.rules, stopped), marked?.main);
  }
  if (tasks.length > 1) return markAttempts(tasks, handIn, mark);
  return [await mark(at(tasks, 0), await prepare(at(tasks, 0), handIn))];
}

/**
 * Marks the pupils in turn, in one child process. With one task, every pupil's work is taken as an answer to it.
 * With several, each file is judged at those that it attempts.
 */
export async function checkPrograms(
  tasks: readonly MarkedTask[],
  work: ClassWork,
  { signal, onResult }: CheckOptions = {},
): Promise<MarkedClass> {
  const results: Result[] = [];
  const marker = openMarker(signal);
  try {
    // A faulty model answer is the teacher's error, so it is reported once, and no pupil gets a result.
    const problem = tasks.length === 1 && (await studyAnswer(marker, at(tasks, 0))).problem;
    if (problem) throw new InputError(`The exercise has a fault, so nobody was marked. ${problem}`);
    for (const [index, handIn] of work.handIns.entries()) {
      await nextTurn();
      signal?.throwIfAborted();
      for (const each of await markPupil(marker, tasks, handIn)) {
        const result = { ...each, pupilNumber: index + 1 };
        results.push(result);
        onResult?.(result, index);
      }
    }
  } finally {
    await marker.close();
  }
  return markedClass(tasks, work, results);
}
