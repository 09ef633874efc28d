import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { FoundPupils, MarkEvent, Marking, SavedRulings } from '../../machines/classroom/marking.ts';
import { findHandIns, openChecker, watchClass } from '../marker/index.ts';
import { addRulings, decisionsPath, readDecisions } from '../storage/decisions.ts';
import { attempt, FileError } from '../storage/file-error.ts';
import { type Paths, shortPath } from '../storage/paths.ts';
import { patiently } from '../storage/patiently.ts';
import { pathFrom } from '../storage/typed-path.ts';
import { whatToCheck } from './commands/what-to-check.ts';

export async function findPupils(
  { subject, folder = '.', names }: Marking,
  paths: Paths,
): Promise<FoundPupils> {
  const { tasks, course } = whatToCheck(subject?.name ?? '', paths.course);
  return { tasks, work: await findHandIns([pathFrom(folder)], { list: names, course }) };
}

const problemOf = ({ message, path }: FileError) => `${message}. Fix or move ${shortPath(path)}.`;

/** Returns a function that looks once at the decisions, which another window may have changed, and at the class. */
export function watchMarking(
  { folder = '.', tasks, names: list, work }: Marking,
  paths: Paths,
  send: (event: MarkEvent) => void,
  signal: AbortSignal,
) {
  const lookAtClass = watchClass(
    { path: pathFrom(folder), tasks, list, work },
    openChecker(signal),
    (work, results) => send({ type: 'MARKED', work, results }),
  );
  let last: MarkEvent | undefined;
  return () => {
    const read = attempt(() => readDecisions(decisionsPath(paths)));
    const event: MarkEvent =
      read instanceof FileError
        ? { type: 'DECISIONS', decisions: [], decisionsProblem: problemOf(read) }
        : { type: 'DECISIONS', decisions: read };
    if (!isDeepStrictEqual(event, last)) send(event);
    last = event;
    return lookAtClass((ms) => sleep(ms, undefined, { signal }));
  };
}

export async function saveRulings({ rulings, decisions }: Marking, paths: Paths): Promise<SavedRulings> {
  try {
    return {
      count: rulings.length,
      decisions: await patiently(() => addRulings(decisionsPath(paths), rulings)),
    };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { count: 0, decisions, decisionsProblem: problemOf(error) };
  }
}
