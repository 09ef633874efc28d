import { basename, join } from 'node:path';
import { exerciseNamed } from '../../../machines/classroom/course.ts';
import { InputError } from '../../../machines/input.ts';
import { builtInCourse } from '../../built-in-course.ts';
import { guardFolder } from '../../commands/out-file.ts';
import type { Report } from '../../commands/report.ts';
import { withFileErrors } from '../../storage/file-error.ts';
import { shortPath } from '../../storage/paths.ts';
import { faultInName } from '../exercises/format.ts';
import { readCourse } from '../exercises/read-course.ts';
import { findIn, namesIn, readText } from '../exercises/text-file.ts';
import { writeIfNew } from '../exercises/write.ts';

const template = join(builtInCourse, '_new');

export function newExercise(name: string, given: string | undefined): Report {
  if (given === undefined) throw new InputError('--new needs --course DIR, the folder for your exercises.');
  const course = guardFolder(given, '--course');
  const cause = faultInName(name);
  if (cause) throw new InputError(`${cause}.`);
  const folder = guardFolder(findIn(course, name) ?? join(course, name), '--new');
  if (namesIn(folder).length > 0)
    throw new InputError(`${shortPath(folder)} has files in it, so nothing was written. Give another name.`);
  const written = namesIn(template)
    .map((file) => join(folder, file))
    .filter((path) =>
      withFileErrors(path, 'written', () => writeIfNew(path, readText(join(template, basename(path))))),
    );

  const now = readCourse(course);
  const fault = now.faults.find((each) => each.name === name)?.message;
  return {
    json: { written },
    text: () => [
      `Wrote ${written.map((path) => basename(path)).join(', ')} in ${shortPath(folder)}.`,
      ...(exerciseNamed(now, name) ? [] : [fault ?? `Add ${name} to a unit in course.yaml.`]),
      `Edit them, and then run: pavilion exercises --verify --course "${given}"`,
    ],
  };
}
