import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type HandIn, looseEndsOf } from '../../../machines/classroom/hand-in.ts';
import type { Result } from '../../../machines/classroom/marking/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { parseMarkedTask } from '../../../machines/classroom/tasks/index.ts';
import { InputError } from '../../../machines/input.ts';
import { guardOutFile, writeOutFile } from '../../commands/out-file.ts';
import type { Report } from '../../commands/report.ts';
import type { Options } from '../../options.ts';
import { shortPath } from '../../storage/paths.ts';
import { complain, showProgress } from '../../terminal/print.ts';
import { counted } from '../../text/phrases.ts';
import { checkPrograms } from '../check-programs.ts';
import { readClassList } from '../hand-ins/class-list.ts';
import { isReport } from '../hand-ins/contents.ts';
import { findHandIns } from '../hand-ins/find.ts';
import { resultsPage } from '../reports/page.ts';
import { resultsSpreadsheet } from '../reports/spreadsheet.ts';
import { resultsText } from '../reports/text.ts';

interface CheckOptions extends Options {
  readonly out?: string;
  readonly names?: string;
  readonly onePupil?: boolean;
}

const notAllPassed = 3;
const interrupted = 130;

function formatOf(out: string) {
  const format = /\.html?$/i.test(out) ? resultsPage : /\.csv$/i.test(out) ? resultsSpreadsheet : undefined;
  if (!format) throw new InputError(`--out must end in .html or .csv, not "${out}".`);
  // The shared guard would refuse this too, but with exit code 1, and scripts rely on 2 from this command.
  if (!existsSync(dirname(out)))
    throw new InputError(`--out is in a folder that does not exist: "${dirname(out)}".`);
  return format;
}

/** The files that `--out` must not replace. An earlier report may be replaced, even in a pupil's folder. */
async function pupilsFiles(handIns: readonly HandIn[], out: string): Promise<string[]> {
  const files = handIns.flatMap((handIn) => [...handIn.files.map(({ file }) => file), ...handIn.neighbours]);
  const named = files.find(({ path }) => resolve(path) === resolve(out));
  const earlier = named && (await isReport(named)) ? named : undefined;
  return [...new Set(files)].filter((file) => file !== earlier).map(({ path }) => path);
}

/** Ctrl+C stops the marking, and keeps the results so far. */
async function markWithProgress(task: MarkedTask, programs: readonly HandIn[]): Promise<Result[]> {
  const results = new Map<number, Result>();
  const stop = new AbortController();
  const interrupt = () => stop.abort();
  const progress = () =>
    showProgress(`Marked ${results.size} of ${counted(programs.length, 'program')}. Ctrl+C stops.`);
  process.on('SIGINT', interrupt);
  showProgress('Starting Python. Ctrl+C stops.');
  try {
    await checkPrograms(task, programs, {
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
  const format = out === undefined ? undefined : formatOf(out);
  const names = options.names === undefined ? undefined : readClassList(resolve(options.names));
  const work = await findHandIns(paths, { names, onePupil: options.onePupil });
  const programs = work.handIns;
  const given = [...paths, ...(options.names === undefined ? [] : [options.names])];
  const path =
    out === undefined
      ? undefined
      : guardOutFile(out, options, [...given, ...(await pupilsFiles(programs, out))]);
  const results = await markWithProgress(task, programs);

  const looseEnds = looseEndsOf(work, results);
  const finished = results.length === programs.length;
  const failure =
    path && format && finished ? await writeOutFile(path, format(task, results, looseEnds)) : undefined;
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
    json: { task: task.name, finished, results, ...looseEnds },
    text: () => [...resultsText(task, results, looseEnds, !isWritten), ...notes],
    failure,
  };
}
