import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { Course, CourseFault, Exercise } from '../../../machines/classroom/course.ts';
import { builtInCourse } from '../../built-in-course.ts';
import { inOrder } from '../../marker/index.ts';
import { attempt, FileError, orUndefined, printable, withFileErrors } from '../../storage/file-error.ts';
import { courseFormat, faultInName } from './format.ts';
import { readExercise } from './read-exercise.ts';
import { findIn, misnamed, missing, namesIn } from './text-file.ts';
import { readYaml } from './yaml-file.ts';

/** One exercise's place in the course. */
interface Entry {
  readonly name: string;
  readonly unit: string;
  /** Makes an error that points to where the name was given. */
  fault(cause: string): FileError;
}

const isFolder = (path: string) => orUndefined(() => statSync(path))?.isDirectory() === true;

/** Folders such as `.git` and `__pycache__` are no exercises. */
export const foldersIn = (course: string) =>
  namesIn(course)
    .filter((name) => !/^[._]/.test(name) && isFolder(join(course, name)))
    .sort(inOrder);

/** Gives `undefined` if the course has no `course.yaml`. */
function listedIn(course: string): Entry[] | undefined {
  const path = findIn(course, 'course.yaml');
  if (!path) {
    const wanted = join(course, 'course.yaml');
    if (/\.ya?ml/i.test(misnamed(wanted) ?? '')) throw missing(wanted);
    return undefined;
  }
  const { values, faultAt } = readYaml(path, courseFormat);
  return values.units.flatMap(({ title, exercises }, unit) =>
    exercises.map((name, nth) => ({
      name,
      unit: title,
      fault: (cause) => faultAt(['units', unit, 'exercises', nth], cause),
    })),
  );
}

function readEntry(course: string, { name, unit, fault }: Entry, earlier: readonly Entry[]): Exercise {
  const cause = faultInName(name);
  if (cause) throw fault(cause);
  if (earlier.some((each) => each.name.toLowerCase() === name.toLowerCase()))
    throw fault(`the course already has an exercise "${name}"`);
  const path = findIn(course, name) ?? findIn(builtInCourse, name);
  if (!path || !isFolder(path)) throw fault(`"${name}" is neither a folder here nor a built-in exercise`);
  withFileErrors(path, 'read', () => readdirSync(path));
  return readExercise(path, unit);
}

function faultInCourse(course: string): string | undefined {
  if (!isFolder(course)) return 'is not a folder';
  if (!orUndefined(() => readdirSync(course))) return 'cannot be read';
  return findIn(course, 'exercise.yaml') && 'is one exercise. Give the folder that holds it';
}

const realPath = (path: string): string =>
  orUndefined(() => realpathSync(path)) ??
  (dirname(path) === path ? path : join(realPath(dirname(path)), basename(path)));

/** A pupil's files must not be put in the course's own folder, since the answers are there. */
export function faultInPupilsFolder(folder: string, course = builtInCourse): string | undefined {
  const [inner, outer] = [folder, course].map((path) => join(realPath(resolve(path)), sep));
  return outer && inner?.startsWith(outer)
    ? printable(`Pupils' files cannot go in "${folder}", since the course and its answers are there.`)
    : undefined;
}

/** A fault costs only its own exercise. One in `course.yaml` leaves the exercises in the order of their names. */
export function readCourse(given = builtInCourse, isWanted = (_name: string) => true): Course {
  const course = resolve(given);
  const unusable = (cause: string): Course => {
    const message = printable(`The course "${given}" ${cause}.`);
    return { exercises: [], faults: [{ name: '', message }], folderNames: [] };
  };
  const cause = faultInCourse(course);
  if (cause) return unusable(cause);

  const exercises: Exercise[] = [];
  const faults: CourseFault[] = [];
  function note(name: string, { path, message }: FileError): void {
    const folder = dirname(path) === course ? '' : `${basename(dirname(path))}/`;
    faults.push({ name, message: printable(`${folder}${message}.`) });
  }

  const listed = attempt(() => listedIn(course));
  if (listed instanceof FileError) note('', listed);
  const entries = Array.isArray(listed)
    ? listed
    : foldersIn(course).map((name) => ({
        name,
        unit: '',
        fault: (cause: string) => new FileError(join(course, name), cause),
      }));
  for (const [nth, entry] of entries.entries()) {
    if (!isWanted(entry.name.toLowerCase())) continue;
    const exercise = attempt(() => readEntry(course, entry, entries.slice(0, nth)));
    if (exercise instanceof FileError) note(entry.name, exercise);
    else exercises.push(exercise);
  }
  if (entries.length + faults.length === 0)
    return unusable('has no exercises. Make one with "pavilion exercises --new NAME"');
  const folderNames = [course, builtInCourse].flatMap(foldersIn).filter((name) => !faultInName(name));
  return { exercises, faults, folderNames: folderNames.map((name) => name.toLowerCase()) };
}
