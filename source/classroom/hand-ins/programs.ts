import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { TextFile } from '../../../machines/classroom/marking/program.ts';
import { InputError } from '../../../machines/input.ts';
import { decodeText, lineEnd } from '../../storage/decode.ts';
import { attempt, FileError, withFileErrors } from '../../storage/file-error.ts';
import { readBytes } from '../../storage/read.ts';
import { asksForInput, importsOf, isPythonFile, moduleOf, withImports } from '../python/modules.ts';

/** What one pupil handed in. */
export interface Program {
  /** The name of the file or the folder. */
  readonly pupil: string;
  readonly path: string;
  readonly isFolder: boolean;
}

/** Work that is listed, so that no pupil is missed, though it cannot be run. */
const otherWork =
  /\.(?:java|cs|vb|bas|js|ts|c|cpp|pas|rb|php|lua|go|rs|swift|kt|sb[23]?|ipynb|zip|py\.txt)$/i;
const dataFile = /\.(?:txt|csv|json|dat)$/i;
const clutter = /^[.~]|^(?:__pycache__|__MACOSX|venv|env|node_modules|site-packages)$/;
const mostFiles = 100;
const deepest = 3;

const inOrder = (one: string, other: string) => one.localeCompare(other, 'en', { numeric: true });
const entriesOf = (folder: string) =>
  withFileErrors(folder, 'read', () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !clutter.test(name))
    .sort((one, other) => inOrder(one.name, other.name));

function readText(path: string): string {
  const bytes = readBytes(path);
  if (!bytes) throw new FileError(path, 'cannot be read: no such file');
  return decodeText(path, bytes).text.replace(lineEnd, '\n');
}

/** Those of the files that can be read. */
const readAll = (folder: string, names: readonly string[]): TextFile[] =>
  names.flatMap((name) => {
    const text = attempt(() => readText(join(folder, name)));
    return text instanceof FileError ? [] : [{ name, text }];
  });

/** Links are not followed here, so a pupil's link cannot bring one of the teacher's files into a run. */
const pythonIn = (folder: string) =>
  readAll(
    folder,
    entriesOf(folder)
      .filter((entry) => entry.isFile() && isPythonFile(entry.name))
      .map(({ name }) => name),
  );

const fileProgram = (path: string): Program => ({
  pupil: basename(path, extname(path)),
  path,
  isFolder: false,
});

function programsIn(folder: string): Program[] {
  const python = pythonIn(folder);
  const imported = python.flatMap(({ name, text }) =>
    importsOf(text).filter((each) => each !== moduleOf(name)),
  );
  const modules = python.filter(({ name, text }) => imported.includes(moduleOf(name)) && !asksForInput(text));
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    const isFolder = entry.isSymbolicLink() ? attempt(() => isFolderAt(path)) === true : entry.isDirectory();
    if (isFolder) return [{ pupil: entry.name, path, isFolder }];
    const isWork = isPythonFile(entry.name) || otherWork.test(entry.name);
    return isWork && !modules.some(({ name }) => name === entry.name) ? [fileProgram(path)] : [];
  });
}

const isFolderAt = (path: string) =>
  withFileErrors(path, 'read', () => statSync(path, { throwIfNoEntry: false })?.isDirectory());

/** Each path is one program, or a folder with a file or a folder for each pupil. */
export function findPrograms(paths: readonly string[]): Program[] {
  const programs = paths.flatMap((path) => {
    const isFolder = isFolderAt(path);
    if (isFolder === undefined) throw new InputError(`There is no file or folder "${path}".`);
    const found = isFolder ? programsIn(path) : [fileProgram(path)];
    if (found.length === 0) throw new InputError(`"${path}" has no .py file and no pupil's folder in it.`);
    return found;
  });
  return [...new Map(programs.map((program) => [program.path, program])).values()];
}

function namesUnder(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isDirectory() && depth < deepest)
      return namesUnder(join(folder, entry.name), depth + 1).map((name) => `${entry.name}/${name}`);
    return entry.isFile() && (isPythonFile(entry.name) || dataFile.test(entry.name)) ? [entry.name] : [];
  });
}

/** The files that a program's runs may see, named from `folder`. For a single file, that file is first. */
export function readProgram({ path, isFolder }: Program): { folder: string; files: TextFile[] } {
  if (isFolder) {
    const names = namesUnder(path, 1);
    const python = names.filter(isPythonFile);
    const files = readAll(
      path,
      [...python, ...names.filter((name) => !isPythonFile(name))].slice(0, mostFiles),
    );
    // This throws the reason why a pupil's only Python cannot be read.
    if (python[0] && !files.some(({ name }) => isPythonFile(name))) readText(join(path, python[0]));
    return { folder: path, files };
  }
  const folder = dirname(path);
  if (!isPythonFile(path)) return { folder, files: [] };
  const main = { name: basename(path), text: readText(path) };
  const wanted = importsOf(main.text);
  const hasModule = entriesOf(folder).some(
    ({ name }) => isPythonFile(name) && wanted.includes(moduleOf(name)),
  );
  return { folder, files: hasModule ? withImports(main, pythonIn(folder)) : [main] };
}
