import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Course, Exercise } from '../../../machines/classroom/course.ts';
import type { ClassWork, HandedFile, HandIn } from '../../../machines/classroom/hand-in.ts';
import { InputError } from '../../../machines/input.ts';
import { orUndefined } from '../../storage/file-error.ts';
import { isPythonFile } from '../python/modules.ts';
import { isFeedback } from './contents.ts';
import { namesakes } from './doubts.ts';
import { joinTasks } from './joining.ts';
import { asOnePupil, type Layout, readLayout } from './layout.ts';
import { listedIn, matchNames } from './matching.ts';
import { type Entry, fileOnDisk, inOrder, isFile, readTree } from './tree.ts';
import { narrowTo } from './workshops.ts';

export interface FindOptions {
  /** The class list. */
  readonly names?: readonly string[];
  /** Whether each path is the work of one pupil, whatever is in it. */
  readonly onePupil?: boolean;
  /** Where the pupils' pages will go. That folder is no pupil, even while it is empty. */
  readonly feedback?: string;
  /** The exercise that is to be marked, if it is one. A Workshop folder's other exercises are then left out. */
  readonly exercise?: Exercise;
  /** The exercise's course, which tells the other exercises' folders from the pupil's own. */
  readonly course?: Course;
}

/** Links are left out, so that a pupil's link cannot bring one of the teacher's files into a run. */
const neighboursOf = (path: string): HandedFile[] =>
  (orUndefined(() => readdirSync(dirname(path), { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isFile() && isPythonFile(entry.name))
    .map(({ name }) => fileOnDisk(join(dirname(path), name)));

/** A file that two of the paths lead to is marked once. */
function withoutRepeats(layouts: readonly Layout[]): Layout {
  const seen = new Set<string>();
  const isNew = ({ path }: { path: string }) => seen.size < seen.add(resolve(path)).size;
  const hasNew = (handIn: HandIn) =>
    handIn.files.length === 0 ? isNew(handIn) : handIn.files.filter(({ file }) => isNew(file)).length > 0;
  return {
    handIns: layouts.flatMap(({ handIns }) => handIns).filter(hasNew),
    strays: layouts.flatMap(({ strays }) => strays).filter(isNew),
    notes: [...new Set(layouts.flatMap(({ notes }) => notes))],
  };
}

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
  { names, onePupil = false, feedback, exercise, course }: FindOptions = {},
): Promise<ClassWork> {
  const isListed = listedIn(names ?? []);

  async function layoutOf(tree: Entry, isOnePupil: boolean): Promise<Layout> {
    if (!isFile(tree) && !isOnePupil) return readLayout(tree, isListed);
    const neighbours = isFile(tree) ? neighboursOf(tree.path) : [];
    return { handIns: [asOnePupil(tree, isListed, neighbours)], strays: [], notes: [] };
  }

  async function layoutAt(chosen: Exercise, whole: Entry): Promise<Layout> {
    const { tree, owner, settle } = narrowTo(chosen, whole, course?.folderNames ?? []);
    const layout = await layoutOf(tree, onePupil || owner !== undefined);
    if (owner === undefined) return settle(layout);
    const { pupil } = asOnePupil({ name: owner, path: tree.path, entries: [] }, isListed);
    return settle({ ...layout, handIns: layout.handIns.map((handIn) => ({ ...handIn, pupil })) });
  }

  const layouts: Layout[] = [];
  for (const path of paths) {
    const whole = await withoutFeedback(await readTree(path), feedback);
    const layout = await (exercise ? layoutAt(exercise, whole) : layoutOf(whole, onePupil));
    if (layout.handIns.length === 0)
      throw new InputError(`"${path}" has no .py file and no pupil's work in it.`);
    layouts.push({
      ...layout,
      handIns: layout.handIns.toSorted((one, other) => inOrder(one.path, other.path)),
    });
  }
  const found = withoutRepeats(layouts);
  const pupils = joinTasks(found.handIns, paths);
  const { handIns, missing, notes } = names
    ? matchNames(pupils, names)
    : { handIns: pupils, missing: [], notes: [] };
  return {
    handIns,
    strays: found.strays,
    missing,
    notes: [...found.notes, ...notes, ...namesakes(handIns, names)],
  };
}
