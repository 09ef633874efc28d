import { setImmediate as nextTurn } from 'node:timers/promises';
import { judgedBy } from '../../machines/classroom/course.ts';
import { type ClassWork, looseEndsOf } from '../../machines/classroom/hand-in.ts';
import type { MarkedClass } from '../../machines/classroom/marked-class.ts';
import type { Marks, Result } from '../../machines/classroom/result.ts';
import type { Source } from '../../machines/classroom/source.ts';
import type { MarkedTask } from '../../machines/classroom/task.ts';
import { InputError } from '../../machines/input.ts';
import { at } from '../../machines/lists.ts';
import { leftOutNotes } from './hand-ins/platforms/workshop.ts';
import { resultsOf } from './hand-ins/results.ts';
import { openMarker, secondsForAProgram } from './python/child-process.ts';
import { isPythonFile } from './python/modules.ts';
import { unmarked } from './runs/result.ts';
import { sameAt } from './same-programs.ts';
import { studyAnswer } from './verify.ts';

/** It is called with each of a pupil's results once all of them are known. */
type OnResult = (result: Result) => void;

/** Gathers what the reports need. The results may be only some of the class's, and in any order. */
export function markedClass(
  tasks: readonly MarkedTask[],
  work: ClassWork,
  results: readonly Result[],
): MarkedClass {
  const placeOf = ({ task }: Result) => tasks.findIndex(({ name }) => name === task);
  const same = tasks.map((task) =>
    sameAt(
      task,
      work.course,
      results.filter((each) => each.task === task.name),
    ),
  );
  return {
    tasks,
    handIns: work.handIns,
    results: results
      .map((result) => ({ ...result, sameAs: at(same, placeOf(result))(result) }))
      .sort((one, other) => one.pupilNumber - other.pupilNumber || placeOf(one) - placeOf(other)),
    ...looseEndsOf(work, results),
    codeOf: async ({ source }) => source?.files.filter(({ name }) => isPythonFile(name)) ?? [],
  };
}

const stopped = `It was stopped, because it damaged Python or its runs took more than ${secondsForAProgram} seconds in all.`;
const atFault = 'The exercise has a fault, so this was not marked.';

/**
 * Marks a class as often as it is asked to. Python starts only when there is a program to run, and a program that
 * has been marked is never run again. Aborting ends Python, and the marking rejects with the signal's reason.
 */
export function openChecker(signal?: AbortSignal) {
  const marker = openMarker(signal);
  const known = new Map<string, Marks>();
  const faults = new Map<MarkedTask, string>();

  async function faultIn(task: MarkedTask): Promise<string> {
    const fault = faults.get(task) ?? (await studyAnswer(marker, task)).problem;
    faults.set(task, fault);
    return fault;
  }

  async function mark(task: MarkedTask, source: Source): Promise<Marks> {
    if (await faultIn(task)) return unmarked(task.rules, atFault);
    const key = JSON.stringify([task.name, source]);
    const job = { ...judgedBy(task), mains: [source.main], files: source.files };
    const marks = known.get(key) ?? (await marker.mark(job))?.marks ?? unmarked(task.rules, stopped);
    known.set(key, marks);
    return marks;
  }

  async function check(
    tasks: readonly MarkedTask[],
    work: ClassWork,
    onResult?: OnResult,
  ): Promise<MarkedClass> {
    // A faulty model answer is the teacher's error, so it is reported once.
    const fault = tasks.length === 1 && (await faultIn(at(tasks, 0)));
    if (fault) throw new InputError(`The exercise has a fault, so nobody was marked. ${fault}`);
    const results: Result[] = [];
    for (const [index, handIn] of work.handIns.entries()) {
      await nextTurn();
      signal?.throwIfAborted();
      for (const each of await resultsOf(tasks, work.course, handIn, mark)) {
        const result = { ...each, pupilNumber: index + 1 };
        results.push(result);
        onResult?.(result);
      }
    }
    const notes = [
      ...work.notes,
      ...leftOutNotes(tasks, work),
      ...tasks.flatMap((task) => faults.get(task) || []),
    ];
    return markedClass(tasks, { ...work, notes }, results);
  }

  return { check, close: marker.close };
}

export async function checkPrograms(
  tasks: readonly MarkedTask[],
  work: ClassWork,
  { signal, onResult }: { signal?: AbortSignal; onResult?: OnResult } = {},
): Promise<MarkedClass> {
  const checker = openChecker(signal);
  try {
    return await checker.check(tasks, work, onResult);
  } finally {
    await checker.close();
  }
}
