import type { ClassWork, HandedFile, HandIn, PupilFile } from '../../../machines/classroom/hand-in.ts';
import type { Unused } from '../../../machines/classroom/result.ts';
import { doubtsOfOwner } from './doubts.ts';
import { kindOf, stemOf } from './kinds.ts';
import { isStage } from './labels.ts';
import {
  type IsListed,
  isFullName,
  keyOf,
  labelOf,
  type Naming,
  nameEntries,
  namesGroup,
} from './pupil-names.ts';
import { hasRivals, holdsClass, type Item, isProgram, namedIn, othersIn, survey } from './survey.ts';
import { type Entry, type Folder, filesIn, isFile, isFolder } from './tree.ts';

/** An entry of a class's folder, with the wrappers, such as "Task 1", that it was found in. */
interface Placed extends Naming {
  readonly within: readonly string[];
  readonly neighbours: readonly HandedFile[];
}

export type Layout = Omit<ClassWork, 'missing'>;

const stemOfNaming = ({ entry }: Naming) => (isFolder(entry) ? entry.name : stemOf(entry.name));

function filesOf(pupil: string, entry: Entry, parts: readonly string[], upload: number): PupilFile[] {
  if (isFolder(entry))
    return entry.entries.flatMap((each) => filesOf(pupil, each, [...parts, each.name], upload));
  const path = parts.filter(Boolean);
  const labels = path.map((part, nth) => labelOf(nth === path.length - 1 ? stemOf(part) : part, pupil));
  return [{ file: entry, name: path.join('/') || entry.name, labels, upload }];
}

function handInOf(pupil: string, [first, ...rest]: readonly [Placed, ...Placed[]]): HandIn {
  const all = [first, ...rest];
  return {
    pupil,
    id: first.id,
    path: first.entry.path,
    files: all.flatMap(({ entry, within, name, upload = 0 }) =>
      filesOf(pupil, entry, [...within, name], upload),
    ),
    neighbours: rest.every(({ neighbours }) => neighbours === first.neighbours)
      ? first.neighbours
      : [...new Set(all.flatMap(({ neighbours }) => neighbours))],
  };
}

/** Takes a file or a folder as the work of one pupil, whatever is in it. */
export function asOnePupil(entry: Entry, isListed: IsListed, neighbours: readonly HandedFile[] = []): HandIn {
  const [naming = { entry, pupil: '', name: entry.name }] = nameEntries([entry], isListed);
  // A folder's own name says nothing of which of its files is which.
  const name = isFolder(entry) ? '' : naming.name;
  return handInOf(naming.pupil || stemOfNaming(naming), [{ ...naming, name, within: [], neighbours }]);
}

const asOneHint = "If it is one pupil's work, add --one-pupil.";

/** Finds the pupils in a folder or a zip. */
export async function readLayout(top: Folder, isListed: IsListed): Promise<Layout> {
  const handIns: HandIn[] = [];
  const strays: Unused[] = [];
  const notes: string[] = [];

  function stray(entry: Entry, reason: string): void {
    strays.push(
      ...filesIn(entry).map(({ path, problem }) => ({ path, reason: problem ? `${problem}.` : reason })),
    );
  }

  /** A folder that could be a pupil or a class is a pupil if its neighbours are pupils' folders, and otherwise a class. */
  function classesAmong(items: readonly Item[]): Item[] {
    const named = items.filter(({ role, pupil }) => role === 'work' && pupil !== '').filter(isProgram);
    const doubtful = named.filter((item) => holdsClass(item, isListed) === 'perhaps');
    const sure = named.filter((item) => holdsClass(item, isListed) === 'yes');
    const inner = doubtful.flatMap(othersIn).map(({ pupil }) => keyOf(pupil));
    const pupils = named.filter((item) => !doubtful.includes(item) && !sure.includes(item));
    const areClasses =
      pupils.every(({ entry }) => isFile(entry)) &&
      pupils.length < inner.length &&
      new Set(inner).size === inner.length &&
      (doubtful.length === 1 || !doubtful.every(({ pupil }) => isFullName(pupil)));
    for (const { entry } of doubtful) {
      notes.push(
        areClasses
          ? `${entry.path} was read as a class. If it is one pupil's work, give its path with --one-pupil.`
          : `${entry.path} was read as one pupil's work. If it is a class, give its own path.`,
      );
    }
    return areClasses ? [...sure, ...doubtful] : sure;
  }

  /** Gathers the entries of one class. A class inside it is read apart, since two classes may each have an Asha. */
  function gather(items: readonly Item[], within: readonly string[]): (Item & Placed)[] {
    const classes = classesAmong(items);
    const files = items.map(({ entry }) => entry).filter(isFile);
    const neighbours = files.filter(({ name }) => kindOf(name) === 'python');
    return items.flatMap((item) => {
      const isGroup = item.pupil !== '' && hasRivals(item.items);
      const holdsPupils = item.role === 'wrapper' && (namedIn(item.items).length > 0 || isGroup);
      if (holdsPupils && (item.pupil === '' || isStage(item.name)))
        return gather(item.items, [...within, item.name]);
      if (!holdsPupils && !classes.includes(item)) return [{ ...item, within, neighbours }];
      readClass(item.items);
      return [];
    });
  }

  function readClass(items: readonly Item[]): void {
    const placed = gather(items, []);
    const groups = new Map<string, [Placed, ...Placed[]]>();
    const keyFor = ({ pupil, id = '' }: Naming) => `${keyOf(pupil)}/${id}`;

    /** The pupil who imports `tools` owns `asha_tools.py`. */
    const importers = placed.filter(
      ({ role, pupil, imports }) => role === 'work' && pupil && imports.length > 0,
    );
    const owners = new Map(
      importers.flatMap((item) =>
        item.imports.map((module) => [keyOf(`${item.pupil} ${module}`), item] as const),
      ),
    );
    const ownerOf = (item: Item) => {
      const owner = item.id === undefined ? owners.get(keyOf(item.pupil)) : undefined;
      return owner &&
        !owner.imports.some((module) => item.imports.includes(module) && keyOf(item.pupil).endsWith(module))
        ? owner
        : undefined;
    };

    const joining: (Item & Placed)[] = [];
    for (const item of placed) {
      const { role, pupil, entry } = item;
      if (role === 'extra' || role === 'module' || ownerOf(item)) joining.push(item);
      else if (role === 'wrapper' && (isStage(item.name) || !hasWork(item)))
        stray(entry, "It is in no pupil's folder.");
      else if (role === 'wrapper' || pupil === '')
        groups.set(entry.path, [{ ...item, pupil: stemOfNaming(item) }]);
      else {
        const group = groups.get(keyFor(item));
        if (!group) groups.set(keyFor(item), [item]);
        else if (group.some((other) => areTwins(item, other))) groups.set(entry.path, [item]);
        else group.push(item);
      }
    }
    for (const item of joining) {
      const group = groups.get(keyFor(ownerOf(item) ?? item));
      const reason =
        item.role === 'module'
          ? 'It is a module that no marked program imports.'
          : "It is not named for a pupil, or is not a pupil's work.";
      if (group) group.push(item);
      else stray(item.entry, reason);
    }
    for (const group of groups.values()) {
      const [{ pupil }] = group;
      notes.push(...doubtsOfOwner(pupil, group));
      handIns.push(handInOf(pupil, group));
    }
  }

  const whole = asOnePupil(top, isListed);
  const isPersonal = isListed(whole.pupil) || (isFullName(whole.pupil) && isOwnName(top, isListed));
  const surveyed = await survey(top, isListed);
  const items = isPersonal ? surveyed : (rivalsInside(surveyed) ?? surveyed);
  const folder = { pupil: whole.pupil, items };
  const others = othersIn(folder).filter(isProgram);
  const hasUnnamed = items.some((item) => !item.pupil && hasWork(item));
  const isOnePupil = isPersonal
    ? holdsClass(folder, isListed) === 'no' && (others.length === 0 || hasUnnamed)
    : namedIn(items).length === 0 && hasUnnamed && !hasRivals(items);
  if (isOnePupil && items.some(hasWork)) {
    const note = `${top.path} was read as one pupil's work. To mark its files apart, give the path of each.`;
    return { handIns: [whole], strays, notes: whole.files.length > 1 ? [note] : [] };
  }
  readClass(items);
  if (handIns.length > 1 && namedIn(items).length === 0)
    notes.push(`${top.path} was read as a class, though nothing in it is named for a pupil. ${asOneHint}`);
  else if (handIns.length > 1 && isPersonal && holdsClass(folder, isListed) !== 'yes')
    notes.push(`${top.path} was read as a class. ${asOneHint}`);
  return { handIns, strays, notes };
}

const hasWork = ({ role, items }: Item): boolean =>
  role === 'work' || (role === 'wrapper' && items.some(hasWork));

/** Google Drive puts one folder around a download, whose files may be `dice.py`, `dice(1).py` and so on. */
function rivalsInside([only, ...rest]: readonly Item[]): readonly Item[] | undefined {
  if (only?.role !== 'wrapper' || rest.length > 0 || namedIn(only.items).length > 0) return undefined;
  return hasRivals(only.items) ? only.items : rivalsInside(only.items);
}

const isOwnName = (top: Folder, isListed: IsListed) =>
  nameEntries([top], isListed).some(({ pupil }) => pupil !== '' && !namesGroup(top.name));

/** Nothing but the spelling tells `asha.py` from `Asha.py`, so neither is taken for a draft of the other. */
const areTwins = (one: Placed, other: Placed) =>
  one.id === undefined &&
  one.pupil !== other.pupil &&
  one.neighbours === other.neighbours &&
  [one, other].every((each) => isProgram(each) && each.pupil === stemOfNaming(each));
