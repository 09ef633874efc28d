import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Course } from '../../../machines/classroom/course.ts';
import type { ClassList, ClassWork, HandedFile } from '../../../machines/classroom/hand-in.ts';
import { InputError } from '../../../machines/input.ts';
import { orUndefined } from '../../storage/file-error.ts';
import { isPythonFile, moduleOf } from '../python/modules.ts';
import { isFeedback } from './contents.ts';
import { joinTasks } from './joining.ts';
import { asOnePupil, type Found, readLayout } from './layout.ts';
import { listedIn, matchNames, namesakes } from './matching.ts';
import { withFailedDownloads } from './platforms/teams.ts';
import type { Setting } from './pupils.ts';
import { type Entry, fileOnDisk, inOrder, isFile, readTree } from './tree.ts';

export interface FindOptions {
  /** Its exercises' names tell a Workshop's folders from pupils' folders. */
  readonly course: Course;
  readonly list?: ClassList;
  /** Whether each path is the work of one pupil, whatever is in it. */
  readonly onePupil?: boolean;
  /** Where the pupils' pages will go. That folder is no pupil, even while it is empty. */
  readonly feedback?: string;
}

/** Links are left out, so that a pupil's link cannot bring one of the teacher's files into a run. */
const neighboursOf = (path: string): HandedFile[] =>
  (orUndefined(() => readdirSync(dirname(path), { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isFile() && isPythonFile(entry.name))
    .map(({ name }) => fileOnDisk(join(dirname(path), name)));

/** Leaves out the pages that an earlier run wrote for the pupils, and any folder that held nothing else. */
async function withoutFeedback(entry: Entry, feedback: string | undefined): Promise<Entry> {
  if (isFile(entry)) return entry;
  const entries: Entry[] = [];
  for (const each of entry.entries) {
    const kept = await withoutFeedback(each, feedback);
    const isFeedbackFolder =
      !isFile(each) &&
      (each.entries.length > 0 || (feedback !== undefined && resolve(each.path) === resolve(feedback)));
    const isLeftOut = isFile(kept) ? await isFeedback(kept) : kept.entries.length === 0 && isFeedbackFolder;
    if (!isLeftOut) entries.push(kept);
  }
  return { ...entry, entries };
}

/** Finds each pupil's work, for every task. Each path is a file, a folder or a zip. */
export async function findHandIns(
  paths: readonly string[],
  { course, list, onePupil, feedback }: FindOptions,
): Promise<ClassWork> {
  const names = list?.names ?? [];
  const titles = [...course.folderNames, ...course.exercises.map(({ fileName }) => moduleOf(fileName))];
  const setting: Setting = {
    course,
    titles: [...new Set(titles)],
    isListed: listedIn(names),
    hasList: list !== undefined,
    strays: [],
    notes: [],
  };
  // A file that two of the paths lead to is marked once.
  const seen = new Set<string>();
  const isNew = ({ path }: { path: string }) => seen.size < seen.add(resolve(path)).size;
  const hasNew = (each: Found) =>
    each.files.length === 0 ? isNew(each) : each.files.filter(({ file }) => isNew(file)).length > 0;
  const found: Found[] = [];
  for (const path of paths) {
    const listed = await withoutFeedback(await readTree(path), feedback);
    const tree = isFile(listed) ? listed : await withFailedDownloads(listed);
    const pupils =
      isFile(tree) || onePupil
        ? [asOnePupil(tree, setting, isFile(tree) ? neighboursOf(path) : [])]
        : await readLayout(tree, setting);
    if (pupils.length === 0) throw new InputError(`"${path}" has no .py file and no pupil's work in it.`);
    found.push(...pupils.sort((one, other) => inOrder(one.path, other.path)).filter(hasNew));
  }
  const pupils = joinTasks(found, course);
  const { handIns, missing, notes } = list
    ? matchNames(pupils, names)
    : { handIns: pupils, missing: [], notes: [] };
  return {
    course,
    handIns,
    strays: setting.strays.filter(isNew),
    missing,
    notes: [...new Set([...(list?.notes ?? []), ...setting.notes, ...notes, ...namesakes(handIns, names)])],
  };
}
