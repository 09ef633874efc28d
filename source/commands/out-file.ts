import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../../machines/input.ts';
import { FileError, orUndefined, withFileErrors } from '../storage/file-error.ts';
import { moveAside } from '../storage/move-aside.ts';
import { findPaths, type PathOptions, shortPath } from '../storage/paths.ts';
import { realFile, statOf } from '../storage/write.ts';
import { type Output, writeOutput } from '../storage/write-output.ts';

// Every command's `--out` goes through here.

/** The path that a write would reach. It is in lower case, since Windows and macOS ignore the case of names. */
function destinationOf(path: string): string {
  const real = orUndefined(() => realFile(resolve(path))) ?? resolve(path);
  return join(orUndefined(() => realpathSync(dirname(real))) ?? dirname(real), basename(real)).toLowerCase();
}

export function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) => orUndefined(() => statOf(path)));
  // Some network drives give every file the number 0.
  if (first?.ino && second?.ino) return first.dev === second.dev && first.ino === second.ino;
  return destinationOf(one) === destinationOf(other);
}

/** A file that is named twice, by any spelling, is written once. */
export const withoutRepeats = (outs: readonly string[]) =>
  outs.filter(
    (out, index) =>
      outs.findIndex((other) => destinationOf(other) === destinationOf(out) && isSameFile(other, out)) ===
      index,
  );

/** Says which of the program's own files this is, if it is one. */
function dataFileAt(path: string, options: PathOptions): string | undefined {
  const { scores, characters, games } = findPaths(options);
  const data = dirname(games);
  const destination = destinationOf(path);
  // A file with the usual name is somebody's data, even in a folder that this call does not use.
  const is = (name: string, inUse = join(data, name)) =>
    basename(destination) === name.toLowerCase() ||
    [inUse, name, join(data, name)].some((each) => isSameFile(path, each));
  if (is('Characters.csv', characters.path)) return 'the roster';
  if (is('HiScores.txt', scores.path)) return 'the top scores';
  if (is('settings.json')) return 'the settings';
  if (is('decisions.json')) return 'the file of your decisions';
  const isSaveIn = (folder: string) =>
    destination.startsWith(destinationOf(folder) + sep) && destination.endsWith('.json');
  if (isSaveIn(join(data, 'cups'))) return 'a saved cup';
  return isSaveIn(games) ? 'a saved game' : undefined;
}

/** Call this before any work. It refuses a path that would destroy something, and returns the full path otherwise. */
export function guardOutFile(
  out: string,
  options: PathOptions,
  inputs: readonly string[],
  flag = '--out',
): string {
  const path = resolve(out);
  const old = withFileErrors(path, 'written', () => statOf(path));
  if (old && !old.isFile())
    throw new FileError(
      path,
      `cannot be written: it is ${old.isDirectory() ? 'a folder' : 'not a regular file'}`,
    );
  const isInput = old && inputs.some((input) => isSameFile(path, input));
  const victim = dataFileAt(path, options) ?? (isInput && 'one of the files that this command reads');
  if (victim) throw new InputError(`${out} is ${victim}. Give ${flag} another name.`);
  if (!existsSync(dirname(path))) throw new FileError(path, 'cannot be written: its folder does not exist');
  return path;
}

/** The folder need not exist, but the nearest part of its path that does must be a folder. */
export function guardFolder(out: string, flag: string): string {
  const folder = resolve(out);
  let nearest = folder;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  if (!withFileErrors(nearest, 'written', () => statOf(nearest))?.isDirectory())
    throw new InputError(`${flag} needs a folder, and "${nearest === folder ? out : nearest}" is a file.`);
  return folder;
}

export interface Saved {
  /** The full paths of the destinations that were written whole. */
  readonly written: readonly string[];
  readonly failures: readonly FileError[];
  /** Each says where something that would have been replaced went. */
  readonly movedAside: readonly string[];
}

/** Writes files, and keeps what would be replaced. A failure is noted and not thrown, so that the results can still be printed. */
export function startSaving() {
  const [written, movedAside]: [string[], string[]] = [[], []];
  const failures: FileError[] = [];
  let isAnyWritten = false;
  const keepBeside = (old: string): void =>
    void movedAside.push(`The earlier ${shortPath(old)} is now ${shortPath(moveAside(old))}.`);

  async function write(path: string, output: Output, makeWay = keepBeside): Promise<boolean> {
    try {
      await writeOutput(path, output, makeWay);
      isAnyWritten = true;
      return true;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      failures.push(error);
      return false;
    }
  }

  function outcome(): Saved {
    for (const failure of failures)
      failure.afterwards = isAnyWritten ? 'It was not written, but others were.' : 'No file was written.';
    return { written, failures, movedAside };
  }

  return { write, written, failures, movedAside, outcome };
}

/** Writes one text to each path. One that fails does not stop the others. */
export async function writeOutFiles(paths: readonly string[], text: () => string): Promise<Saved> {
  const saving = startSaving();
  for (const path of withoutRepeats(paths)) if (await saving.write(path, text())) saving.written.push(path);
  return saving.outcome();
}
