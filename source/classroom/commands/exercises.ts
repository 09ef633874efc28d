import { type Exercise, printedBrief } from '../../../machines/classroom/course.ts';
import { InputError } from '../../../machines/input.ts';
import { guardFolder } from '../../commands/out-file.ts';
import type { Report } from '../../commands/report.ts';
import { table } from '../../drawing/columns.ts';
import type { Options } from '../../options.ts';
import { attempt, FileError } from '../../storage/file-error.ts';
import { shortPath } from '../../storage/paths.ts';
import { counted } from '../../text/phrases.ts';
import { readCourse } from '../exercises/read-course.ts';
import { programPath, writeExercise } from '../exercises/write.ts';

interface ExercisesOptions extends Options {
  readonly out?: string;
  readonly answers?: boolean;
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
  const { out, answers = false } = options;
  const course = readCourse().exercises;
  const listed = course.map(({ name, title }) => ({ name, title }));
  const list = () => table(listed.map(({ name, title }) => [name, title]));
  if (out === undefined) {
    if (answers) throw new InputError('--answers writes files, so it needs --out DIR.');
    return { json: { exercises: listed }, text: list };
  }
  const folder = guardFolder(out, '--out');
  const { written, kept, failures } = await writeCourse(course, folder, answers);
  const keptPrograms = course.filter((each) => kept.includes(programPath(each, folder))).length;
  const sentences = [
    `Wrote ${counted(written.length, 'file')} in ${shortPath(folder)}.`,
    kept.length > 0 &&
      `Kept ${counted(kept.length, 'file')} that ${kept.length === 1 ? 'was' : 'were'} there.`,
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
