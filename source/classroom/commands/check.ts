import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Result } from '../../../machines/classroom/marking/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { parseMarkedTask } from '../../../machines/classroom/tasks/index.ts';
import { InputError } from '../../../machines/input.ts';
import type { Report } from '../../commands/report.ts';
import type { Options } from '../../options.ts';
import { printable } from '../../storage/file-error.ts';
import { shortPath } from '../../storage/paths.ts';
import { patiently } from '../../storage/patiently.ts';
import { writeOutput } from '../../storage/write-output.ts';
import { showProgress } from '../../terminal/print.ts';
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

/** The name is checked before the marking, so that a mistake in it is reported at once. */
function parseOutput(out: string) {
  const format = /\.html?$/i.test(out) ? resultsPage : /\.csv$/i.test(out) ? resultsSpreadsheet : undefined;
  if (!format) throw new InputError(`--out must end in .html or .csv, not "${out}".`);
  if (!existsSync(dirname(out)))
    throw new InputError(`--out is in a folder that does not exist: "${dirname(out)}".`);
  return { path: resolve(out), format };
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
  { out }: CheckOptions,
): Promise<Report> {
  const task = parseMarkedTask(word);
  const output = out === undefined ? undefined : parseOutput(out);
  const programs = findPrograms(paths);
  const results = await markWithProgress(task, programs);

  const finished = results.length === programs.length;
  const notes = finished ? [] : [`Ctrl+C stopped it after ${results.length} of ${programs.length}.`];
  if (output && finished) {
    const text = output.format(task, results);
    await patiently(() => writeOutput(output.path, text));
    notes.push(printable(`The cases and transcripts are in ${shortPath(output.path)}.`));
  }
  if (!finished) process.exitCode = interrupted;
  else if (results.some(({ verdict }) => verdict !== 'pass')) process.exitCode = notAllPassed;
  return {
    json: { task: task.name, finished, results },
    text: () => [...resultsText(task, results, !(output && finished)), ...notes],
  };
}
