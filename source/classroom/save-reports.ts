import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MarkedClass } from '../../machines/classroom/marked-class.ts';
import { InputError } from '../../machines/input.ts';
import {
  guardFolder,
  guardOutFile,
  isSameFile,
  type Saved,
  startSaving,
  withoutRepeats,
} from '../commands/out-file.ts';
import { fileOnDisk, isFeedback, isReport } from '../marker/index.ts';
import { attempt, FileError, orUndefined, withFileErrors } from '../storage/file-error.ts';
import { makeFolderAside } from '../storage/move-aside.ts';
import { type PathOptions, shortPath } from '../storage/paths.ts';
import { rename } from '../storage/write.ts';
import type { Output } from '../storage/write-output.ts';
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
  /** What a refusal calls each destination. By default it is the command's option. */
  readonly called?: Readonly<Record<keyof Destinations, string>>;
  /** Aborting stops the writing. The file in hand is left as it was, and those before it stay written. */
  readonly signal?: AbortSignal;
}

export type { Saved };

export function formatOf(out: string) {
  const format = /\.html?$/i.test(out) ? resultsPage : /\.csv$/i.test(out) ? resultsSpreadsheet : undefined;
  if (!format) throw new InputError(`--out must end in .html or .csv, not "${out}".`);
  return format;
}

/** Refuses a path that would destroy something. An earlier report may be moved aside, even in a pupil's folder. */
async function guardFile({ handIns }: MarkedClass, out: string, options: SaveOptions, flag: string) {
  const path = guardOutFile(out, options, options.inputs ?? [], flag);
  if (!existsSync(path) || (await isReport(fileOnDisk(path)))) return path;
  const neighbours = [...new Set(handIns.map((handIn) => handIn.neighbours))].flat();
  const files = [...handIns.flatMap((handIn) => handIn.files.map(({ file }) => file)), ...neighbours];
  return guardOutFile(
    out,
    options,
    files.map((file) => file.path),
    flag,
  );
}

/**
 * Throws an `InputError` or a `FileError` if a destination would destroy something, and otherwise gives the full
 * paths. It writes nothing and needs only the pupils' names, so it can be called before the marking.
 */
export async function guardDestinations(
  marked: MarkedClass,
  { files = [], feedback }: Destinations,
  options: SaveOptions,
) {
  const { called = { files: '--out', feedback: '--feedback' } } = options;
  const reports = [];
  for (const out of withoutRepeats(files))
    reports.push({ format: formatOf(out), path: await guardFile(marked, out, options, called.files) });
  if (feedback === undefined) return { reports, folder: undefined };
  const folder = guardFolder(feedback, called.feedback);
  const pages = feedbackFiles(marked).map(({ name }) => join(feedback, name));
  const clash = files.find((out) => [feedback, ...pages].some((path) => isSameFile(path, out)));
  if (clash !== undefined)
    throw new InputError(`${called.feedback} would write ${clash} too. Give ${called.files} another name.`);
  if (existsSync(folder))
    for (const page of pages) await guardFile(marked, page, options, called.feedback.toLowerCase());
  return { reports, folder };
}

/** The event loop runs between the parts, so that Ctrl+C and the app's keys are heard during a long write. */
async function* untilAborted(output: Output, signal?: AbortSignal): AsyncGenerator<string> {
  for await (const part of typeof output === 'string' ? [output] : output) {
    await nextTurn();
    signal?.throwIfAborted();
    yield part;
  }
}

/** Pages from an earlier run go to a folder beside this one, so that this one holds one class. */
async function writeFeedback(
  marked: MarkedClass,
  folder: string,
  saving: ReturnType<typeof startSaving>,
  signal?: AbortSignal,
) {
  let aside: string | undefined;
  function moveOut(old: string): void {
    if (!aside) {
      aside = makeFolderAside(folder);
      saving.movedAside.push(`The earlier pages in ${shortPath(folder)} are now in ${shortPath(aside)}.`);
    }
    rename(old, join(aside, basename(old)));
  }
  const noting = (path: string, work: () => void) => {
    const outcome = attempt(() => withFileErrors(path, 'written', work));
    if (outcome instanceof FileError) saving.failures.push(outcome);
    return !(outcome instanceof FileError);
  };
  const before = saving.failures.length;
  if (!noting(folder, () => void mkdirSync(folder, { recursive: true }))) return;
  const pages = feedbackFiles(marked);
  for (const { name, contents } of pages)
    await saving.write(join(folder, name), untilAborted(contents(), signal), moveOut);
  for (const path of (orUndefined(() => readdirSync(folder)) ?? []).map((name) => join(folder, name))) {
    const isNew = pages.some(
      ({ name }) =>
        name.toLowerCase() === basename(path).toLowerCase() && isSameFile(join(folder, name), path),
    );
    if (!isNew && (await isFeedback(fileOnDisk(path)))) noting(path, () => moveOut(path));
  }
  if (saving.failures.length === before) saving.written.push(folder);
}

/** Writes the reports and the feedback, once all are guarded. A write that fails is listed, and does not stop the others. */
export async function saveReports(
  marked: MarkedClass,
  destinations: Destinations,
  options: SaveOptions,
): Promise<Saved> {
  const { reports, folder } = await guardDestinations(marked, destinations, options);
  const saving = startSaving();
  try {
    for (const { format, path } of reports)
      if (await saving.write(path, untilAborted(format(marked), options.signal))) saving.written.push(path);
    if (folder !== undefined) await writeFeedback(marked, folder, saving, options.signal);
  } catch (error) {
    if (!options.signal?.aborted) throw error;
  }
  return saving.outcome();
}
