import { setImmediate as nextTurn } from 'node:timers/promises';
import { judgedBy } from '../../machines/classroom/course.ts';
import { type Decided, withDecisions } from '../../machines/classroom/decisions.ts';
import { type ClassWork, type HandIn, looseEndsOf } from '../../machines/classroom/hand-in.ts';
import type { MarkedClass } from '../../machines/classroom/marked-class.ts';
import type { Marks, Result } from '../../machines/classroom/result.ts';
import type { Source } from '../../machines/classroom/source.ts';
import type { MarkedTask } from '../../machines/classroom/task.ts';
import { InputError } from '../../machines/input.ts';
import { at } from '../../machines/lists.ts';
import { originOf } from './hand-ins/origin.ts';
import { leftOutNotes } from './hand-ins/platforms/workshop.ts';
import { resultsOf } from './hand-ins/results.ts';
import { openMarker, secondsForAProgram } from './python/child-process.ts';
import { unmarked } from './runs/result.ts';
import { sameAt } from './same-programs.ts';
import { studyAnswer } from './verify.ts';

/** Gathers what the reports need. The results may be only some of the class's, and in any order. */
export function markedClass(
  tasks: readonly MarkedTask[],
  work: ClassWork,
  undecided: readonly Result[],
  decisions: readonly Decided[] = [],
): MarkedClass {
  const results = withDecisions(undecided, decisions);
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
  };
}

const stopped = `It was stopped, because it damaged Python or its runs took more than ${secondsForAProgram} seconds in all.`;
/** A long lesson has many saves, so the marks of the oldest are forgotten past this many. */
const mostKnown = 3000;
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
    const marks =
      known.get(key) ??
      (await marker.mark({ ...judgedBy(task), ...source })) ??
      unmarked(task.rules, stopped);
    known.delete(key);
    known.set(key, marks);
    const [oldest = key] = known.keys();
    if (known.size > mostKnown) known.delete(oldest);
    return marks;
  }

  /** Gives the pupil's result at each task, in order. */
  async function check(tasks: readonly MarkedTask[], work: ClassWork, handIn: HandIn): Promise<Result[]> {
    // A faulty model answer is the teacher's error, so it is reported once.
    const fault = tasks.length === 1 && (await faultIn(at(tasks, 0)));
    if (fault) throw new InputError(`The exercise has a fault, so nobody was marked. ${fault}`);
    await nextTurn();
    signal?.throwIfAborted();
    const pupilNumber = work.handIns.indexOf(handIn) + 1;
    const results: Result[] = [];
    for (const each of await resultsOf(tasks, work.course, handIn, mark))
      results.push({ ...each, pupilNumber, origin: await originOf(handIn, each) });
    return results;
  }

  /** Adds the notes on what was left unmarked. */
  const withNotes = (tasks: readonly MarkedTask[], work: ClassWork): ClassWork => ({
    ...work,
    notes: [
      ...work.notes,
      ...leftOutNotes(tasks, work),
      ...work.course.faults.map(({ message }) => message),
      ...tasks.flatMap((task) => faults.get(task) || []),
    ],
  });

  return { check, withNotes, close: marker.close };
}
