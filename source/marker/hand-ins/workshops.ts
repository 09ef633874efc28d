import { basename, dirname, join, resolve } from 'node:path';
import { type Exercise, printedBrief } from '../../../machines/classroom/course.ts';
import type { HandedFile, HandIn, PupilFile } from '../../../machines/classroom/hand-in.ts';
import type { Unused } from '../../../machines/classroom/result.ts';
import { FileError } from '../../storage/file-error.ts';
import { isPythonFile } from '../python/modules.ts';
import type { Layout } from './layout.ts';
import { type Entry, type Folder, filesIn, isFile, isFolder } from './tree.ts';

// A Workshop folder has a folder for each exercise, and only one of them is marked.

/** The Workshop moves a pupil's files into such a folder when they start again. */
const isSetAside = (entry: Entry) => isFolder(entry) && /^old-\d+$/.test(entry.name);

/** An exercise's folder and the Workshop's are named alike for everyone, so the pupil is the nearest above them. */
function ownerOf(folder: string, isExerciseName: (name: string) => boolean): string {
  const name = basename(folder);
  const isShared = isExerciseName(name) || /^(?:dice-)?workshop$/i.test(name);
  return (isShared && ownerOf(dirname(folder), isExerciseName)) || name;
}

const unusedFor = (reason: string) => (file: HandedFile) => ({ path: file.path, reason });

/** One path's files, as they would lie if the Workshop had only this exercise. */
export interface Narrowed {
  readonly tree: Entry;
  /** Whose work the path is, if it is one pupil's own folder or file of the exercise. */
  readonly owner: string | undefined;
  /** Keeps each pupil to the file that the Workshop marks, if they have it, and accounts for the rest. */
  settle(layout: Layout): Layout;
}

export function narrowTo(exercise: Exercise, top: Entry, folderNames: readonly string[]): Narrowed {
  const { name, fileName } = exercise;
  const isThis = (folder: string) => folder.toLowerCase() === name.toLowerCase();
  const isExerciseName = (folder: string) => isThis(folder) || folderNames.includes(folder.toLowerCase());
  const isExerciseFolder = (entry: Entry): entry is Folder => isFolder(entry) && isExerciseName(entry.name);
  const holdsExercises = (entry: Entry): boolean =>
    isFolder(entry) && entry.entries.some((each) => isExerciseFolder(each) || holdsExercises(each));
  const programs = new Set<HandedFile>();
  const absent = new Set<HandedFile>();
  const setAside: Unused[] = [];
  const notes = new Set<string>();
  const isProgram = (entry: Entry): entry is HandedFile =>
    isFile(entry) && entry.name.toLowerCase() === fileName.toLowerCase();

  /** A pupil who has not begun still gets a result, which says so. */
  function absentFrom(workshop: Folder): HandedFile {
    const path = join(workshop.path, name, fileName);
    const problem = `The exercise has not been started: there is no ${name} folder`;
    const file = { name: fileName, path, problem, read: () => Promise.reject(new FileError(path, problem)) };
    absent.add(file);
    return file;
  }

  function contentsOf(folder: Folder): readonly Entry[] {
    const program = folder.entries.find(isProgram);
    if (program) programs.add(program);
    const old = folder.entries.filter(isSetAside);
    setAside.push(...old.flatMap(filesIn).map(unusedFor('It was set aside when the pupil started again.')));
    return narrowed({ ...folder, entries: folder.entries.filter((each) => !old.includes(each)) }).entries;
  }

  function narrowed(folder: Folder): Folder {
    const exercises = folder.entries.filter(isExerciseFolder);
    const own = exercises.filter((each) => isThis(each.name));
    const rest = folder.entries.filter((each) => !isExerciseFolder(each) && each.name !== printedBrief);
    if (own.length < exercises.length)
      notes.add(`The folders of exercises other than ${name} were left out.`);
    const isUnstarted = exercises.length > 0 && own.length === 0 && !rest.some(holdsExercises);
    const entries = [
      ...(isUnstarted ? [absentFrom(folder)] : own.flatMap(contentsOf)),
      ...rest.map((each) => (isFolder(each) ? narrowed(each) : each)),
    ];
    return { ...folder, entries };
  }

  function settle(handIn: HandIn): { handIn: HandIn; strays: Unused[] } {
    const among = (some: ReadonlySet<HandedFile>) => handIn.files.filter(({ file }) => some.has(file));
    const mains = [programs, absent].map(among).find(({ length }) => length > 0);
    if (!mains) return { handIn, strays: [] };
    const isBeside = ({ file }: PupilFile) =>
      mains.some((main) => dirname(main.file.path) === dirname(file.path));
    const files = handIn.files.filter(
      (each) => mains.includes(each) || (isBeside(each) && !isPythonFile(each.name)),
    );
    const others = handIn.files.filter((each) => !files.includes(each) && !absent.has(each.file));
    return {
      // A neighbour can be imported, but is never marked in the program's place.
      handIn: { ...handIn, files, neighbours: others.filter(isBeside).map(({ file }) => file) },
      strays: others.map(({ file }) => unusedFor(`Only ${name}/${fileName} is marked.`)(file)),
    };
  }

  const folder = isFile(top) ? dirname(resolve(top.path)) : resolve(top.path);
  const given = [isFile(top) ? basename(folder) : top.name].find(isExerciseName);
  if (given && !isThis(given)) notes.add(`${top.path} is for ${given}, but was marked at ${name}.`);
  const tree = isFile(top) ? top : given ? { ...top, entries: contentsOf(top) } : narrowed(top);
  const work = isFile(tree)
    ? [tree]
    : tree.entries.filter((each) => isFolder(each) || isPythonFile(each.name));
  const isOwn = (entry: Entry) =>
    isFile(entry) && (programs.has(entry) || absent.has(entry) || (given !== undefined && isProgram(entry)));
  return {
    tree,
    // The tree's own name is used, since a zip's has no extension.
    owner:
      work.length === 1 && work.every(isOwn)
        ? ownerOf(isFile(top) ? folder : join(folder, '..', top.name), isExerciseName)
        : undefined,
    settle(layout) {
      const settled = layout.handIns.map(settle);
      return {
        handIns: settled.map(({ handIn }) => handIn),
        strays: [...layout.strays, ...setAside, ...settled.flatMap(({ strays }) => strays)],
        notes: [...layout.notes, ...notes],
      };
    },
  };
}
