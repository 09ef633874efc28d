import { existsSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isSameText } from '../../../machines/classroom/source.ts';
import type { Written } from '../../../machines/classroom/workshop/exercise.ts';
import type { Lesson } from '../../../machines/classroom/workshop/lesson.ts';
import { readWork } from '../../marker/index.ts';
import { attempt, FileError, orUndefined, withFileErrors } from '../../storage/file-error.ts';
import { makeFolder } from '../../storage/make-folder.ts';
import { readBytes } from '../../storage/read.ts';
import { writeExercise } from '../exercises/write.ts';

const problemOf = (outcome: unknown): Written =>
  outcome instanceof FileError ? { problem: `${outcome.message}.` } : {};

export const writeStarter = (lesson: Lesson, workshop: string): Written =>
  problemOf(attempt(() => writeExercise(lesson, workshop)));

/** A file that cannot be read counts as changed, so that it is kept too. */
function hasChanged(path: string, original: string): boolean {
  const bytes = attempt(() => readBytes(path));
  return bytes instanceof FileError || (bytes !== undefined && !isSameText(bytes.toString(), original));
}

function makeNewFolder(parent: string): string {
  for (let nth = 1; ; nth++) {
    const folder = join(parent, `old-${nth}`);
    if (!existsSync(folder) && withFileErrors(folder, 'written', () => makeFolder(folder))) return folder;
  }
}

/** The pupil's files are moved, and not copied, so that a save made at that very moment is not lost. */
export function startAgain(lesson: Lesson, workshop: string): Written {
  const { fileName, starter, data } = lesson;
  const folder = dirname(lesson.path);
  const changed = [{ name: fileName, text: starter }, ...data].filter(({ name, text }) =>
    hasChanged(join(folder, name), text),
  );
  let keptIn: string | undefined;
  const outcome = attempt(() => {
    const old = changed.length > 0 ? makeNewFolder(folder) : '';
    for (const { name } of changed) {
      const path = join(folder, name);
      withFileErrors(path, 'written', () => renameSync(path, join(old, name)));
      keptIn = basename(old);
    }
    writeExercise(lesson, workshop);
  });
  if (outcome instanceof FileError && changed.length > 0 && !keptIn)
    return { problem: `Your work could not be set aside, so it is still there (${outcome.message}).` };
  return { keptIn, ...problemOf(outcome) };
}

/** Starts an exercise from whichever of the pupil's other programs was saved last, with the modules that it imports. */
export async function carryOver(lesson: Lesson, from: readonly Lesson[], workshop: string): Promise<Written> {
  const savedAt = ({ path }: Lesson) => orUndefined(() => statSync(path).mtimeMs) ?? 0;
  const [last] = from.toSorted((one, other) => savedAt(other) - savedAt(one));
  const work = last && (await readWork(last));
  if (!last || work?.type !== 'program') return { problem: 'Your earlier file could not be read.' };
  const { main, files } = work.source;
  const starter = `${files.find(({ name }) => name === main)?.text.trimEnd()}\n`;
  const modules = files.filter(({ name }) => name !== main && name.endsWith('.py'));
  const written = startAgain({ ...lesson, starter, data: [...lesson.data, ...modules] }, workshop);
  return written.problem ? written : { carriedFrom: last.title };
}
