import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { MarkedClass } from '../../machines/classroom/marked-class.ts';
import { InputError } from '../../machines/input.ts';
import { guardOutFile, writeOutFile } from '../commands/out-file.ts';
import { type FileError, withFileErrors } from '../storage/file-error.ts';
import type { PathOptions } from '../storage/paths.ts';
import { isReport } from './hand-ins/contents.ts';
import { feedbackFiles } from './reports/feedback.ts';
import { resultsPage } from './reports/page.ts';
import { resultsSpreadsheet } from './reports/spreadsheet.ts';

export interface Destinations {
  /** An .html file gets the teacher's report, and a .csv file the markbook. */
  readonly files?: readonly string[];
  /** The folder for the pupils' pages. It is made if need be. */
  readonly feedback?: string;
}

export interface SaveOptions extends PathOptions {
  /** Other files that must not be replaced, such as the class list. */
  readonly inputs?: readonly string[];
  readonly signal?: AbortSignal;
}

export interface Saved {
  /** The full paths of the destinations that were written. */
  readonly written: readonly string[];
  readonly failures: readonly FileError[];
}

export function formatOf(out: string) {
  const format = /\.html?$/i.test(out) ? resultsPage : /\.csv$/i.test(out) ? resultsSpreadsheet : undefined;
  if (!format) throw new InputError(`--out must end in .html or .csv, not "${out}".`);
  return format;
}

/** Refuses a path that would destroy something. An earlier report may be replaced, even in a pupil's folder. */
export async function guardReport(
  { handIns }: Pick<MarkedClass, 'handIns'>,
  out: string,
  options: SaveOptions,
): Promise<string> {
  const files = handIns.flatMap((handIn) => [...handIn.files.map(({ file }) => file), ...handIn.neighbours]);
  const named = files.find(({ path }) => resolve(path) === resolve(out));
  const earlier = named && (await isReport(named)) ? named : undefined;
  const kept = [...new Set(files)].filter((file) => file !== earlier).map(({ path }) => path);
  return guardOutFile(out, options, [...(options.inputs ?? []), ...kept]);
}

/**
 * Writes the reports and the feedback. A path that is refused throws an `InputError` or a `FileError` before anything
 * is written. A write that fails is listed, and does not stop the others.
 */
export async function saveReports(
  marked: MarkedClass,
  { files = [], feedback }: Destinations,
  options: SaveOptions,
): Promise<Saved> {
  const planned = [];
  for (const out of files)
    planned.push({ format: formatOf(out), path: await guardReport(marked, out, options) });
  const written: string[] = [];
  const failures: FileError[] = [];
  for (const { format, path } of planned) {
    const failure = await writeOutFile(path, format(marked));
    if (failure) failures.push(failure);
    else written.push(path);
  }
  if (feedback !== undefined) {
    const folder = resolve(feedback);
    withFileErrors(folder, 'written', () => mkdirSync(folder, { recursive: true }));
    const before = failures.length;
    for (const { name, contents } of feedbackFiles(marked)) {
      const failure = await writeOutFile(await guardReport(marked, join(folder, name), options), contents());
      if (failure) failures.push(failure);
    }
    if (failures.length === before) written.push(folder);
  }
  return { written, failures };
}
