import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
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
import { findPrograms, type Program } from '../hand-ins/programs.ts';
import { resultsPage } from '../reports/page.ts';
import { resultsSpreadsheet } from '../reports/spreadsheet.ts';
import { resultsText } from '../reports/text.ts';

interface CheckOptions extends Options {
  readonly out?: string;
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

/** Ctrl+C stops the marking, and keeps the results so far. */
async function markWithProgress(task: MarkedTask, programs: readonly Program[]): Promise<Result[]> {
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
  const programs = findPrograms(paths);
  const path =
    out === undefined
      ? undefined
      : guardOutFile(
          out,
          options,
          programs.map((each) => each.path),
        );
  const results = await markWithProgress(task, programs);

  const finished = results.length === programs.length;
  const failure = path && format && finished ? await writeOutFile(path, format(task, results)) : undefined;
  const isWritten = path !== undefined && finished && !failure;
  const notes = isWritten ? [`The cases and transcripts are in ${shortPath(path)}.`] : [];
  if (!finished) {
    const stopped = `Ctrl+C stopped it after ${results.length} of ${programs.length}.${path ? ' No file was written.' : ''}`;
    if (options.json) complain(stopped);
    else notes.push(stopped);
    process.exitCode = interrupted;
  } else if (results.some(({ verdict }) => verdict !== 'pass')) process.exitCode = notAllPassed;
  return {
    json: { task: task.name, finished, results },
    text: () => [...resultsText(task, results, !isWritten), ...notes],
    failure,
  };
}
