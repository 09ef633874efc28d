import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ClassWork } from '../../../machines/classroom/hand-in.ts';
import type { MarkedClass } from '../../../machines/classroom/marked-class.ts';
import { type Result, standingOf } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { InputError } from '../../../machines/input.ts';
import type { Report } from '../../commands/report.ts';
import { findHandIns, markedClass, notAttempted, openChecker, readClassList } from '../../marker/index.ts';
import type { Options } from '../../options.ts';
import { decisionsPath, readDecisions } from '../../storage/decisions.ts';
import { attempt, FileError } from '../../storage/file-error.ts';
import { findPaths, shortPath } from '../../storage/paths.ts';
import { complain, showProgress } from '../../terminal/print.ts';
import { counted } from '../../text/phrases.ts';
import { resultsText } from '../reports/text.ts';
import { formatOf, guardDestinations, type Saved, saveReports } from '../save-reports.ts';
import { whatToCheck } from './what-to-check.ts';

interface CheckOptions extends Options {
  readonly out?: readonly string[];
  readonly feedback?: string;
  readonly names?: string;
  readonly onePupil?: boolean;
}

const notAllPassed = 3;
const interrupted = 130;

/** The class before it is marked, which is enough to name the pupils' pages. */
function beforeMarking(tasks: readonly MarkedTask[], work: ClassWork): MarkedClass {
  const results = work.handIns.flatMap((handIn, index) =>
    tasks.map((task) => ({ ...notAttempted(task, handIn), pupilNumber: index + 1 })),
  );
  return markedClass(tasks, work, results);
}

/** Aborting keeps the results so far. */
async function markWithProgress(tasks: readonly MarkedTask[], work: ClassWork, signal: AbortSignal) {
  const checker = openChecker(signal);
  const results: Result[] = [];
  const total = counted(work.handIns.length, tasks.length === 1 ? 'program' : 'pupil');
  showProgress('Starting Python. Ctrl+C stops.');
  try {
    for (const [index, handIn] of work.handIns.entries()) {
      results.push(...(await checker.check(tasks, work, handIn)));
      showProgress(`Marked ${index + 1} of ${total}. Ctrl+C stops.`);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await checker.close();
  }
  return { results, work: checker.withNotes(tasks, work) };
}

/** If the teacher's decisions cannot be read, the marker's verdicts are still given, with a note and the error. */
function decide(tasks: readonly MarkedTask[], work: ClassWork, results: readonly Result[], options: Options) {
  const decisions = attempt(() => readDecisions(decisionsPath(findPaths(options))));
  if (!(decisions instanceof FileError))
    return { marked: markedClass(tasks, work, results, decisions), unread: [] };
  const notes = [...work.notes, `Your decisions are left out. ${decisions.message}.`];
  return { marked: markedClass(tasks, { ...work, notes }, results), unread: [decisions] };
}

function jsonOf(result: Result) {
  const { source: _source, code: _code, origin: _origin, ...rest } = result;
  return { ...rest, verdict: standingOf(result), markerVerdict: result.verdict };
}

/** Ctrl+C aborts the signal, in place of ending the program. */
async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  process.on('SIGINT', interrupt);
  try {
    return await work(stop.signal);
  } finally {
    process.off('SIGINT', interrupt);
    showProgress('');
  }
}

export async function check(
  [word = '', ...paths]: readonly string[],
  options: CheckOptions,
): Promise<Report> {
  const { tasks, course } = whatToCheck(word, findPaths(options).course);
  const { out: files = [], feedback, onePupil } = options;
  for (const out of files) {
    formatOf(out);
    // The shared guard would refuse this too, but with exit code 1, and scripts rely on 2 from this command.
    if (!existsSync(dirname(out)))
      throw new InputError(`--out is in a folder that does not exist: "${dirname(out)}".`);
  }
  const list = options.names === undefined ? undefined : readClassList(resolve(options.names));
  const work = await findHandIns(paths, { list, onePupil, feedback, course });
  const saving = { ...options, inputs: [...paths, ...(options.names === undefined ? [] : [options.names])] };
  const { folder } = await guardDestinations(beforeMarking(tasks, work), { files, feedback }, saving);

  const { marked, unread, saved, isStopped } = await untilInterrupted(async (signal) => {
    const found = await markWithProgress(tasks, work, signal);
    const { marked, unread } = decide(tasks, found.work, found.results, options);
    showProgress('Writing. Ctrl+C stops.');
    const saved: Saved = signal.aborted
      ? { written: [], failures: [], movedAside: [] }
      : await saveReports(marked, { files, feedback }, { ...saving, signal });
    return { marked, unread, saved, isStopped: signal.aborted };
  });

  const { results, missing, unused } = marked;
  const done = results.length / tasks.length;
  const finished = done === work.handIns.length;
  const isSheet = (path: string) => /\.csv$/i.test(path);
  const isMarkbook = (path: string) => tasks.length > 1 && isSheet(path);
  const whatIsIn = (path: string) =>
    path === folder
      ? "The pupils' pages are"
      : isSheet(path)
        ? 'The markbook is'
        : 'The cases and transcripts are';
  const notes = saved.written.map((path) => `${whatIsIn(path)} in ${shortPath(path)}.`);
  if (isStopped) {
    const hasDestination = files.length > 0 || feedback !== undefined;
    const stopped = finished
      ? 'Ctrl+C stopped it after the marking, so some files may not be written.'
      : `Ctrl+C stopped it after ${done} of ${work.handIns.length}.${hasDestination ? ' No file was written.' : ''}`;
    if (options.json) complain(stopped);
    else notes.push(stopped);
    process.exitCode = interrupted;
  } else if (missing.length > 0 || results.some((result) => standingOf(result) !== 'pass'))
    process.exitCode = notAllPassed;
  return {
    json: {
      task: word.toLowerCase(),
      finished,
      results: results.map(jsonOf),
      missing,
      unused,
      notes: marked.notes,
    },
    text: () => [...resultsText(marked, saved.written.every(isMarkbook)), ...notes],
    failures: [...unread, ...saved.failures],
    notices: saved.movedAside,
  };
}
