import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { ClassWork, HandedFile, HandIn } from '../../../machines/classroom/hand-in.ts';
import { InputError } from '../../../machines/input.ts';
import { orUndefined } from '../../storage/file-error.ts';
import { isPythonFile } from '../python/modules.ts';
import { asOnePupil, type Layout, readLayout } from './layout.ts';
import { listedIn, matchNames } from './matching.ts';
import { fileOnDisk, inOrder, isFile, readTree } from './tree.ts';

export interface FindOptions {
  /** The class list. */
  readonly names?: readonly string[];
  /** Whether each path is the work of one pupil, whatever is in it. */
  readonly onePupil?: boolean;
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

function namesakes(handIns: readonly HandIn[]): string[] {
  const paths = new Map<string, string[]>();
  for (const { pupil, path } of handIns) paths.set(pupil, [...(paths.get(pupil) ?? []), path]);
  return [...paths]
    .filter(([, some]) => some.length > 1)
    .map(
      ([pupil, some]) =>
        `${some.length} results are named ${pupil}: ${some.join(', ')}. If they are one pupil's, put them in one folder.`,
    );
}

/** Finds each pupil's work, for every task. Each path is a file, a folder or a zip. */
export async function findHandIns(
  paths: readonly string[],
  { names, onePupil }: FindOptions = {},
): Promise<ClassWork> {
  const isListed = listedIn(names ?? []);
  const layouts: Layout[] = [];
  for (const path of paths) {
    const tree = await readTree(path);
    const layout =
      isFile(tree) || onePupil
        ? {
            handIns: [asOnePupil(tree, isListed, isFile(tree) ? neighboursOf(path) : [])],
            strays: [],
            notes: [],
          }
        : await readLayout(tree, isListed);
    if (layout.handIns.length === 0)
      throw new InputError(`"${path}" has no .py file and no pupil's work in it.`);
    layouts.push({
      ...layout,
      handIns: layout.handIns.toSorted((one, other) => inOrder(one.path, other.path)),
    });
  }
  const found = withoutRepeats(layouts);
  const { handIns, missing, notes } = names
    ? matchNames(found.handIns, names)
    : { ...found, missing: [], notes: [] };
  return { handIns, strays: found.strays, missing, notes: [...found.notes, ...notes, ...namesakes(handIns)] };
}
