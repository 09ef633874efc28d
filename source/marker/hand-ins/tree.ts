import { type Dirent, realpathSync, type Stats, statSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import type { HandedFile } from '../../../machines/classroom/hand-in.ts';
import { InputError, withCommas } from '../../../machines/input.ts';
import { FileError, orUndefined, withFileErrors } from '../../storage/file-error.ts';
import { environmentMarker, isPythonFile } from '../python/modules.ts';
import { isClutter, kindOf, stemOf } from './kinds.ts';
import { type Allowance, allowances, limits, mebibyte } from './limits.ts';
import type { ZipEntry, ZipSource } from './zip.ts';

/** A folder, or a zip that could be opened. A zip's name has no extension. */
export interface Folder {
  readonly name: string;
  readonly path: string;
  readonly entries: readonly Entry[];
}

export type Entry = Folder | HandedFile;

export const isFolder = (entry: Entry): entry is Folder => 'entries' in entry;
export const isFile = (entry: Entry): entry is HandedFile => !isFolder(entry);
export const filesIn = (entry: Entry): HandedFile[] =>
  isFolder(entry) ? entry.entries.flatMap(filesIn) : [entry];

export const inOrder = new Intl.Collator('en', { numeric: true }).compare;

const notFollowed = 'is a link, which is not followed';
const tooDeep = `is more than ${limits.foldersDeep} folders deep`;

export function unreadable(path: string, cause: string | FileError): HandedFile {
  const error = typeof cause === 'string' ? new FileError(path, cause) : cause;
  return { name: basename(path), path, problem: error.message, read: () => Promise.reject(error) };
}

/** Gives a failure of the system the words that the rest of the program uses. */
const failing = (path: string) => (error: unknown) =>
  withFileErrors(path, 'read', (): never => {
    throw error;
  });

/** Nothing here blocks, so a network drive that is slow to answer never holds up the screen. */
export function fileOnDisk(path: string): HandedFile {
  async function read(largest: number) {
    const stats = await stat(path).catch(failing(path));
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) throw new FileError(path, `is ${stats.isDirectory() ? 'a folder, ' : ''}not a file`);
    if (stats.size > largest)
      throw new FileError(path, `is larger than the limit of ${largest / mebibyte} MiB`);
    return readFile(path).catch(failing(path));
  }
  return { name: basename(path), path, read };
}

const isEnvironment = (folder: string, names: readonly string[]) =>
  /^v?env$/.test(basename(folder)) || names.includes(environmentMarker);

/** Pupils do save their programs in a virtual environment's own folder, so those are kept. */
const worthListing = (folder: string, names: readonly string[]) =>
  (isEnvironment(folder, names) ? names.filter(isPythonFile) : names.filter((name) => !isClutter(name))).sort(
    inOrder,
  );

const isBareEnvironment = (folder: string, names: readonly string[]) =>
  isEnvironment(folder, names) && !names.some(isPythonFile);

/** An inner zip is kept while memory allows, since each of its files needs it again. */
function innerZip(path: string, entry: ZipEntry): ZipSource {
  let kept: WeakRef<Uint8Array> | undefined;
  async function open() {
    const bytes = kept?.deref() ?? (await entry.read(entry.size));
    kept = new WeakRef(bytes);
    return bytes;
  }
  return { path, open };
}

async function folderInZip(
  path: string,
  entries: readonly ZipEntry[],
  depth: number,
  left: readonly Allowance[],
): Promise<Entry[]> {
  if (depth > limits.foldersDeep) return [unreadable(path, tooDeep)];
  const byName = new Map<string, ZipEntry[]>();
  for (const entry of entries) {
    const name = entry.parts[depth];
    if (name !== undefined && !byName.get(name)?.push(entry)) byName.set(name, [entry]);
  }
  if (depth > 0 && isBareEnvironment(path, [...byName.keys()])) return [];
  const found: Entry[] = [];
  for (const name of worthListing(path, [...byName.keys()])) {
    const named = byName.get(name) ?? [];
    const inner = join(path, name);
    const isHere = (entry: ZipEntry) => entry.parts.length === depth + 1 && !entry.isFolder;
    // A zip that was added to can hold a name twice, and the later entry replaces the earlier.
    const file = named.findLast(isHere);
    if (file) found.push(await fileInZip(inner, file, left));
    if (!named.every(isHere)) found.push(...(await folderInZip(inner, named, depth + 1, left)));
  }
  return depth === 0 ? found : [{ name: basename(path), path, entries: found }];
}

async function fileInZip(path: string, entry: ZipEntry, left: readonly Allowance[]): Promise<Entry> {
  if (entry.isLink) return unreadable(path, notFollowed);
  if (kindOf(path) !== 'zip') return { name: basename(path), path, read: entry.read };
  if (left.length === allowances.length) return unreadable(path, `is inside ${left.length} other zips`);
  if (left.some(({ archives, bytes }) => archives < 1 || bytes < entry.size))
    return unreadable(path, 'is past the limit on zips inside a zip; unzip it first');
  for (const allowance of left) {
    allowance.archives--;
    allowance.bytes -= entry.size;
  }
  return openZip(innerZip(path, entry), left);
}

/** `outer` has what is left of the allowance of each zip that this one is inside. */
async function openZip(source: ZipSource, outer: readonly Allowance[]): Promise<Entry> {
  const { listZip } = await import('./zip.ts');
  const left = [...outer, ...allowances.slice(outer.length, outer.length + 1).map((each) => ({ ...each }))];
  const { path } = source;
  try {
    const entries = await listZip(source, Math.min(...left.map(({ files }) => files)));
    for (const allowance of left) allowance.files -= entries.length;
    return { name: stemOf(basename(path)), path, entries: await folderInZip(path, entries, 0, left) };
  } catch (error) {
    if (error instanceof FileError) return unreadable(path, error);
    throw error;
  }
}

/** Lists a file, a folder or a zip, with all that is in it but the clutter. */
export async function readTree(top: string, { opensZips = true } = {}): Promise<Entry> {
  let count = 0;

  /** Only a link that is directly in the given folder is the teacher's. A pupil's could bring a private file into a run. */
  function targetOf(path: string, depth: number): Stats | undefined {
    const target = depth === 1 ? orUndefined(() => statSync(path)) : undefined;
    if (!target?.isDirectory()) return isPythonFile(path) || kindOf(path) === 'zip' ? target : undefined;
    return join(realpathSync(top), sep).startsWith(join(realpathSync(path), sep)) ? undefined : target;
  }

  async function read(path: string, found: Dirent | Stats, depth: number): Promise<Entry | undefined> {
    const type = found.isSymbolicLink() ? targetOf(path, depth) : found;
    if (!type) return unreadable(path, notFollowed);
    if (type.isFile())
      return opensZips && kindOf(path) === 'zip'
        ? openZip({ path, open: async () => path }, [])
        : fileOnDisk(path);
    if (!type.isDirectory()) return unreadable(path, 'is not a file');
    if (depth > limits.foldersDeep) return unreadable(path, tooDeep);
    const listed = await readdir(path, { withFileTypes: true })
      .catch(failing(path))
      .catch((error: unknown) => (depth > 0 && error instanceof FileError ? error : Promise.reject(error)));
    if (listed instanceof FileError) return unreadable(path, listed);
    const byName = new Map(listed.map((each) => [each.name, each]));
    if (depth > 0 && isBareEnvironment(path, [...byName.keys()])) return undefined;
    count += listed.length;
    if (count > limits.filesInPath)
      throw new InputError(`"${top}" holds more than the limit of ${withCommas(limits.filesInPath)} files.`);
    const entries: Entry[] = [];
    for (const each of worthListing(path, [...byName.keys()]).flatMap((name) => byName.get(name) ?? [])) {
      const entry = await read(join(path, each.name), each, depth + 1);
      if (entry) entries.push(entry);
    }
    return { name: basename(resolve(path)), path, entries };
  }

  const stats = withFileErrors(top, 'read', () => statSync(top, { throwIfNoEntry: false }));
  const tree = stats && (await read(top, stats, 0));
  if (!tree) throw new InputError(`There is no file or folder "${top}".`);
  return tree;
}
