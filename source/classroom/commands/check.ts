import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ClassWork } from '../../../machines/classroom/hand-in.ts';
import type { Result } from '../../../machines/classroom/marking/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { parseMarkedTask } from '../../../machines/classroom/tasks/index.ts';
import { InputError } from '../../../machines/input.ts';
import type { Report } from '../../commands/report.ts';
import type { Options } from '../../options.ts';
import { shortPath } from '../../storage/paths.ts';
import { complain, showProgress } from '../../terminal/print.ts';
import { counted } from '../../text/phrases.ts';
import { checkPrograms, markedClass } from '../check-programs.ts';
import { readClassList } from '../hand-ins/class-list.ts';
import { findHandIns } from '../hand-ins/find.ts';
import { resultsText } from '../reports/text.ts';
import { formatOf, guardReport, saveReports } from '../save-reports.ts';

interface CheckOptions extends Options {
  readonly out?: string;
  readonly names?: string;
  readonly onePupil?: boolean;
}

const notAllPassed = 3;
const interrupted = 130;

/** Ctrl+C stops the marking, and keeps the results so far. */
async function markWithProgress(task: MarkedTask, work: ClassWork): Promise<Result[]> {
  const programs = work.handIns;
  const results = new Map<number, Result>();
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  const progress = () =>
    showProgress(`Marked ${results.size} of ${counted(programs.length, 'program')}. Ctrl+C stops.`);
  process.on('SIGINT', interrupt);
  showProgress('Starting Python. Ctrl+C stops.');
  try {
    await checkPrograms([task], work, {
      signal: stop.signal,
      onResult(result, index) {
        results.set(index, result);
        progress();
      },
    });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    process.off('SIGINT', interrupt);
    showProgress('');
  }
  return programs.flatMap((_, index) => results.get(index) ?? []);
}

export async function check(
  [word = '', ...paths]: readonly string[],
  options: CheckOptions,
): Promise<Report> {
  const task = parseMarkedTask(word);
  const { out } = options;
  if (out !== undefined && formatOf(out) !== undefined && !existsSync(dirname(out)))
    throw new InputError(`--out is in a folder that does not exist: "${dirname(out)}".`);
  const names = options.names === undefined ? undefined : readClassList(resolve(options.names));
  const work = await findHandIns(paths, { names, onePupil: options.onePupil });
  const programs = work.handIns;
  const given = [...paths, ...(options.names === undefined ? [] : [options.names])];
  const path = out === undefined ? undefined : await guardReport(work, out, { ...options, inputs: given });
  const results = await markWithProgress(task, work);

  const marked = markedClass([task], work, results);
  const { missing, unused } = marked;
  const finished = results.length === programs.length;
  const failure =
    path && finished ? (await saveReports(marked, { files: [path] }, options)).failures[0] : undefined;
  const isWritten = path !== undefined && finished && !failure;
  const notes = isWritten ? [`The cases and transcripts are in ${shortPath(path)}.`] : [];
  if (!finished) {
    const stopped = `Ctrl+C stopped it after ${results.length} of ${programs.length}.${path ? ' No file was written.' : ''}`;
    if (options.json) complain(stopped);
    else notes.push(stopped);
    process.exitCode = interrupted;
  } else if (work.missing.length > 0 || results.some(({ verdict }) => verdict !== 'pass'))
    process.exitCode = notAllPassed;
  return {
    json: { task: task.name, finished, results, missing, unused, notes: marked.notes },
    text: () => [...resultsText(marked, !isWritten), ...notes],
    failure,
  };
}
