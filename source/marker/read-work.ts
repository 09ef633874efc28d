import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isSameText } from '../../machines/classroom/source.ts';
import type { Lesson, Work } from '../../machines/classroom/workshop/lesson.ts';
import { errorCodeOf } from '../storage/file-error.ts';
import { contentsOf } from './hand-ins/contents.ts';
import { kindOf, stemOf } from './hand-ins/kinds.ts';
import { limits } from './hand-ins/limits.ts';
import { type ReadFile, sourceFor } from './hand-ins/program-files.ts';
import { fileOnDisk } from './hand-ins/tree.ts';
import { factsIn } from './python/facts.ts';
import { treeOf } from './python/parse.ts';

async function read(path: string): Promise<ReadFile> {
  const file = fileOnDisk(path);
  return { file, name: file.name, labels: [stemOf(file.name)], ...(await contentsOf(file)) };
}

const isMissing = (path: string) =>
  stat(path).then(
    () => false,
    (error: unknown) => errorCodeOf(error) === 'ENOENT' || errorCodeOf(error) === 'ENOTDIR',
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
    const { words } = factsIn(kindOf(each.name) === 'python' ? [{ text: each.text ?? '' }] : []);
    for (const name of unread) {
      if (own.length >= limits.filesOfPupil || !words.includes(stemOf(name).toLowerCase())) continue;
      unread.delete(name);
      own.push(await read(join(folder, name)));
    }
  }
  return own;
}

/** Reads the pupil's program, with its modules and its data, as `check` reads a hand-in. */
export async function readWork(lesson: Lesson): Promise<Work> {
  const main = await read(lesson.path);
  if (main.text === undefined) {
    const problem = main.problem ?? '';
    return (await isMissing(lesson.path)) ? { type: 'missing' } : { type: 'unreadable', problem };
  }
  const isStarter = isSameText(main.text, lesson.starter);
  if (!isStarter && treeOf(main.text).length === 0) return { type: 'empty' };
  const { source } = await sourceFor(lesson, main, await withMentioned(main), []);
  return { type: 'program', source, isStarter };
}
