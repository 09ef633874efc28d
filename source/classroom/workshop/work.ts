import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Lesson, Work } from '../../../machines/classroom/workshop/lesson.ts';
import type { ReadFile } from '../../marker/hand-ins/choosing-files.ts';
import { contentsOf } from '../../marker/hand-ins/contents.ts';
import { kindOf, stemOf } from '../../marker/hand-ins/kinds.ts';
import { limits, mebibyte } from '../../marker/hand-ins/limits.ts';
import { prepareFile } from '../../marker/hand-ins/submission.ts';
import { codeOf as withoutComments } from '../../marker/python/code.ts';
import { lineEnd } from '../../storage/decode.ts';
import { codeOf, FileError, withFileErrors } from '../../storage/file-error.ts';

// Nothing here blocks, so a network drive that is slow to answer never holds up the screen.

async function readBytes(path: string, largest: number): Promise<Uint8Array> {
  try {
    const stats = await stat(path);
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) throw new FileError(path, `is ${stats.isDirectory() ? 'a folder, ' : ''}not a file`);
    if (stats.size > largest)
      throw new FileError(path, `is larger than the limit of ${largest / mebibyte} MiB`);
    return await readFile(path);
  } catch (error) {
    return withFileErrors(path, 'read', () => {
      throw error;
    });
  }
}

async function read(path: string): Promise<ReadFile> {
  const name = basename(path);
  const file = { name, path, read: (largest: number) => readBytes(path, largest) };
  return { file, name, labels: [stemOf(name)], upload: 0, ...(await contentsOf(file)) };
}

const isMissing = (path: string) =>
  stat(path).then(
    () => false,
    (error: unknown) => codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR',
  );

/** Only the files that the code mentions are read, since the folder is read several times a second. */
async function withMentioned(main: ReadFile): Promise<ReadFile[]> {
  const folder = dirname(main.file.path);
  const names = await readdir(folder).catch(() => []);
  const unread = new Set(
    names.filter((name) => name !== main.name && ['python', 'text', 'data'].includes(kindOf(name))).sort(),
  );
  const own = [main];
  for (const each of own) {
    const code = kindOf(each.name) === 'python' ? each.text?.toLowerCase() : undefined;
    for (const name of unread) {
      if (own.length >= limits.filesOfPupil || !code?.includes(stemOf(name).toLowerCase())) continue;
      unread.delete(name);
      own.push(await read(join(folder, name)));
    }
  }
  return own;
}

/** An editor may change the line ends, or the blank lines at the end, of a file that nobody has typed in. */
export const isSameText = (one: string, other: string) =>
  one.replace(lineEnd, '\n').trimEnd() === other.replace(lineEnd, '\n').trimEnd();

/** Reads the pupil's program, with its modules and its data, as `check` reads a hand-in. */
export async function readWork(lesson: Lesson): Promise<Work> {
  const main = await read(lesson.path);
  if (main.text === undefined) {
    const problem = main.problem ?? '';
    return (await isMissing(lesson.path)) ? { type: 'missing' } : { type: 'unreadable', problem };
  }
  const isStarter = isSameText(main.text, lesson.starter);
  if (!isStarter && withoutComments({ files: [{ name: main.name, text: main.text }] }).trim() === '')
    return { type: 'empty' };
  const own = await withMentioned(main);
  const handIn = { pupil: '', path: lesson.path, files: own, neighbours: [] };
  const { files } = await prepareFile(lesson, handIn, own, main);
  return { type: 'program', source: { main: main.name, files }, isStarter };
}
