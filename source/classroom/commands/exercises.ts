import { type Exercise, printedBrief } from '../../../machines/classroom/course.ts';
import { InputError } from '../../../machines/input.ts';
import { at } from '../../../machines/lists.ts';
import { guardFolder } from '../../commands/out-file.ts';
import type { Report } from '../../commands/report.ts';
import { table } from '../../drawing/columns.ts';
import type { Options } from '../../options.ts';
import { attempt, FileError } from '../../storage/file-error.ts';
import { findPaths, shortPath } from '../../storage/paths.ts';
import { complain } from '../../terminal/print.ts';
import { counted } from '../../text/phrases.ts';
import { faultInPupilsFolder, readCourse } from '../exercises/read-course.ts';
import { programPath, writeExercise } from '../exercises/write.ts';
import { newExercise } from './new-exercise.ts';

interface ExercisesOptions extends Options {
  readonly out?: string;
  readonly answers?: boolean;
  readonly new?: string;
  readonly verify?: boolean;
}

async function writeCourse(course: readonly Exercise[], folder: string, withAnswer: boolean) {
  const { briefPage } = await import('../exercises/brief-page.ts');
  const written: string[] = [];
  const kept: string[] = [];
  const failures: FileError[] = [];
  for (const exercise of course) {
    const extras = [{ name: printedBrief, text: await briefPage(exercise) }];
    const outcome = attempt(() => writeExercise(exercise, folder, { withAnswer, extras }));
    if (outcome instanceof FileError) {
      outcome.afterwards = 'No file was replaced. Run this again to write the rest.';
      // An error in writing one exercise would most likely recur for all the others.
      failures.push(outcome);
      break;
    }
    written.push(...outcome.written);
    kept.push(...outcome.kept);
  }
  return { written, kept, failures };
}

export async function exercises(_: readonly string[], options: ExercisesOptions): Promise<Report> {
  const { out, answers = false, new: name, verify } = options;
  if ([out, name, verify].filter((each) => each !== undefined).length > 1)
    throw new InputError('Give only one of --out, --new and --verify.');
  if (answers && out === undefined) throw new InputError('--answers writes files, so it needs --out DIR.');
  const given = findPaths(options).course;
  if (name !== undefined) return newExercise(name, given);

  const read = readCourse(given);
  const { exercises: course, faults } = read;
  if (course.length === 0 && faults.every((fault) => !fault.name))
    throw new InputError(at(faults, 0).message);
  if (verify) return (await import('./verify.ts')).verifyCourse(read, given);
  for (const { message } of faults) complain(message);
  if (faults.length > 0) process.exitCode = 1;

  const listed = course.map(({ name, title }) => ({ name, title }));
  const list = () => table(listed.map(({ name, title }) => [name, title]));
  if (out === undefined) return { json: { exercises: listed }, text: list };
  const folder = guardFolder(out, '--out');
  const overlap = faultInPupilsFolder(out, given);
  if (overlap) throw new InputError(overlap);
  const { written, kept, failures } = await writeCourse(course, folder, answers);
  const keptPrograms = course.filter((each) => kept.includes(programPath(each, folder))).length;
  const sentences = [
    `Wrote ${counted(written.length, 'file')} in ${shortPath(folder)}.`,
    kept.length > 0 &&
      `Kept ${counted(kept.length, 'file')} that ${kept.length === 1 ? 'was' : 'were'} there, even if the course has changed since.`,
    answers &&
      keptPrograms > 0 &&
      `So ${counted(keptPrograms, 'answer')} could not be written: use an empty folder.`,
  ];
  return {
    json: { exercises: listed, written, kept },
    text: () => [...list(), '', sentences.filter(Boolean).join(' ')],
    failures,
  };
}
