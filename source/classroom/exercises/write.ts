import { closeSync, openSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Exercise } from '../../../machines/classroom/course.ts';
import type { TextFile } from '../../../machines/classroom/source.ts';
import { errorCodeOf, tryToRemove, withFileErrors } from '../../storage/file-error.ts';
import { makeFolder } from '../../storage/make-folder.ts';

export interface WriteOptions {
  /** The model answer is written in the starter's place. */
  readonly withAnswer?: boolean;
  /** Other files for the exercise's folder, such as a printable brief. */
  readonly extras?: readonly TextFile[];
}

/** The path of the file that the pupil edits. */
export const programPath = (exercise: Exercise, workshop: string) =>
  join(workshop, exercise.name, exercise.fileName);

/** The system makes the test and the file in one step, so a file that has only just appeared is safe too. */
function openIfNew(path: string): number | undefined {
  try {
    return openSync(path, 'wx');
  } catch (error) {
    if (errorCodeOf(error) === 'EEXIST') return undefined;
    throw error;
  }
}

export function writeIfNew(path: string, text: string): boolean {
  makeFolder(dirname(path));
  const file = openIfNew(path);
  if (file === undefined) return false;
  try {
    try {
      writeFileSync(file, text);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    // Half a starter would later be kept, as if it were the pupil's work.
    tryToRemove(path);
    throw error;
  }
  return true;
}

/** Writes an exercise into `workshop/NAME/`, and keeps any file that is there. It throws a `FileError` if it cannot. */
export function writeExercise(
  exercise: Exercise,
  workshop: string,
  { withAnswer = false, extras = [] }: WriteOptions = {},
) {
  const { fileName, starter, answer, data } = exercise;
  const written: string[] = [];
  const kept: string[] = [];
  for (const { name, text } of [
    { name: fileName, text: withAnswer ? answer : starter },
    ...data,
    ...extras,
  ]) {
    const path = join(workshop, exercise.name, name);
    (withFileErrors(path, 'written', () => writeIfNew(path, text)) ? written : kept).push(path);
  }
  return { written, kept };
}
