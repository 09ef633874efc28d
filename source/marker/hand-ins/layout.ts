import { dirname, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { HandedFile, HandIn } from '../../../machines/classroom/hand-in.ts';
import { isFullName, nameEntries, stemOfEntry } from './file-names.ts';
import { holdsCode } from './kinds.ts';
import { formCode, topicsNamedBy, wordsIn } from './labels.ts';
import { blackboard } from './platforms/blackboard.ts';
import { canvas } from './platforms/canvas.ts';
import type { Claim } from './platforms/claim.ts';
import { moodle } from './platforms/moodle.ts';
import { claimsInStage, isStage, isStageName } from './platforms/teams.ts';
import { exerciseIn, isWorkshopName, ownerOf } from './platforms/workshop.ts';
import { handInOf, pupilsAmong, type Setting } from './pupils.ts';
import { type Entry, type Folder, isFile, isFolder } from './tree.ts';

// Finds the level at which the pupils are. A folder is opened only for a reason below, and any other is one pupil's.

/** A hand-in, with the names of the folders that were opened to reach it. */
export interface Found extends HandIn {
  readonly within: readonly string[];
}

/** Parts a folder's entries into those that a platform has named and the rest. */
function byPlatformIn({ entries }: Folder) {
  const byPlatform = entries.map(
    (entry) => moodle(entry, entries) ?? blackboard(entry, entries) ?? canvas(entry, entries),
  );
  const rest = entries.filter((entry, nth) => !byPlatform[nth] && !isStage(entry));
  const inStages = entries.filter(isStage).flatMap((stage) => claimsInStage(stage));
  const loose = entries.filter(isStage).flatMap((stage) => stage.entries.filter(isFile));
  return { claims: [...byPlatform.flatMap((claim) => claim ?? []), ...inStages], rest: [...rest, ...loose] };
}

function claimsIn(folder: Folder, setting: Setting): Claim[] {
  const { claims, rest } = byPlatformIn(folder);
  return [...claims, ...nameEntries(rest, setting)];
}

const isWork = ({ entry, id }: Claim) => id !== undefined || isFolder(entry) || holdsCode(entry.name);
const workIn = (folder: Folder, setting: Setting) => claimsIn(folder, setting).filter(isWork);
const most = (claims: readonly Claim[], test: (claim: Claim) => boolean) =>
  2 * claims.filter(test).length > claims.length;

/** This looks through every folder inside, so it leaves out the slow reading of names. */
function isExport(folder: Folder): boolean {
  const { claims, rest } = byPlatformIn(folder);
  const work = [...claims, ...rest.map((entry) => ({ entry, name: entry.name, pupil: '' }))].filter(isWork);
  return most(work, ({ id, entry }) => id !== undefined || (isFolder(entry) && isExport(entry)));
}

const isNamed =
  (setting: Setting) =>
  (claim: Claim): boolean =>
    (claim.pupil !== '' && !isWorkshopName(claim.entry.name)) || isGroup(claim, setting);

/** Whether a folder among others holds pupils: it is a platform's export, or is named for a class or a task. */
function isGroup({ entry, pupil, id }: Claim, setting: Setting): boolean {
  if (isFile(entry) || id !== undefined || setting.isListed(pupil) || isWorkshopName(entry.name))
    return false;
  const work = workIn(entry, setting);
  if (most(work, (claim) => setting.isListed(claim.pupil)) || isExport(entry)) return true;
  const rest = wordsIn(entry.name.replaceAll('_', ' ').replace(formCode, ''), setting.titles);
  return rest.every(({ role }) => role !== 'name') && most(work, isNamed(setting));
}

/** Whether these could be two pupils' answers to one task, as `dice.py` and `dice (1).py` could. */
function areRivals(work: readonly Claim[]): boolean {
  const stems = work.filter(({ entry }) => isFile(entry)).map(({ entry }) => stemOfEntry(entry));
  const copies = stems.map((stem) => stem.replace(/ ?\(\d+\)$/, ''));
  return new Set(copies).size < copies.length;
}

/** A folder that stands alone may be a class or one pupil's. */
function isOnePupil(folder: Folder, { pupil }: Claim, isGiven: boolean, setting: Setting): boolean {
  const work = workIn(folder, setting);
  if (isExport(folder)) return false;
  // A pupil may keep a file that is named after a friend, but hardly a folder.
  const others = work.filter((claim) => claim.pupil !== pupil && setting.isListed(claim.pupil));
  if (setting.isListed(pupil)) return !others.some(({ entry }) => isFolder(entry));
  if (others.length > 0) return false;
  const named = work.filter(isNamed(setting));
  const isWorkshop = work.some(
    ({ entry }) => isWorkshopName(entry.name) || exerciseIn([entry.name], setting.course),
  );
  if (named.length < work.length)
    return (
      isFullName(pupil) ||
      ((isGiven ? named.length === 0 : !most(work, isNamed(setting))) && !areRivals(work)) ||
      (isWorkshop && !named.some(({ entry }) => isFolder(entry)))
    );
  const [only] = work;
  return (
    !isGiven && work.length <= 1 && pupil !== '' && (!only || (isFile(only.entry) && !isFullName(only.pupil)))
  );
}

/** Takes a file or a folder as the work of one pupil, whatever is in it. */
export function asOnePupil(entry: Entry, setting: Setting, neighbours: readonly HandedFile[] = []): Found {
  const [claim = { entry, pupil: '', name: entry.name }] = claimsIn(
    { name: '', path: '', entries: [entry] },
    setting,
  );
  const folder = isFile(entry) ? dirname(resolve(entry.path)) : resolve(entry.path, '..', entry.name);
  const isInWorkshop =
    (isFolder(entry) || !claim.pupil) && ownerOf(folder, setting.course) !== folder.split(/[\\/]/).at(-1);
  const pupil = isInWorkshop ? ownerOf(folder, setting.course) : claim.pupil || stemOfEntry(entry);
  const handIn = handInOf(
    pupil,
    [{ ...claim, name: isFolder(entry) ? '' : claim.name }],
    setting.course,
    neighbours,
  );
  // An exercise's folder that is given by name is marked at whatever is asked. Its name is only a label.
  const label = exerciseIn(folder.split(/[\\/]/).slice(-1), setting.course);
  return {
    ...handIn,
    within: [],
    files: handIn.files.map((file) => (label ? { ...file, labels: [label, ...file.labels] } : file)),
  };
}

async function classIn(folder: Folder, within: readonly string[], setting: Setting): Promise<Found[]> {
  const claims = claimsIn(folder, setting);
  const groups = claims.filter((claim) => isGroup(claim, setting));
  const own = claims.filter((claim) => !groups.includes(claim));
  for (const { entry, id } of own) {
    await nextTurn();
    const work = isFolder(entry) && id === undefined ? workIn(entry, setting) : [];
    const isPlain = work.some((claim) => !isNamed(setting)(claim) || topicsNamedBy(claim.name).length > 0);
    if (
      !isPlain &&
      (work.length > 1 ||
        work.some(
          ({ pupil }) =>
            pupil !== entry.name && (isFullName(pupil) || own.some((other) => other.pupil === pupil)),
        ))
    )
      setting.notes.push(
        `${entry.path} was read as one pupil's work. If it holds pupils, give its own path.`,
      );
  }
  const found = (await pupilsAmong(own, setting)).map((handIn) => ({ ...handIn, within }));
  for (const { entry } of groups)
    if (isFolder(entry)) found.push(...(await classIn(entry, [...within, entry.name], setting)));
  return found;
}

/** Finds the pupils in a folder or a zip, through any folders that only wrap them. */
export async function readLayout(
  folder: Folder,
  setting: Setting,
  above: readonly string[] = [],
): Promise<Found[]> {
  const work = workIn(folder, setting);
  const [only] = work;
  const [claim = { entry: folder, pupil: '', name: '' }] = nameEntries([folder], setting);
  const within = [...above, folder.name];
  if (isStageName(folder.name)) return classIn({ ...folder, entries: [folder] }, within, setting);
  if (isOnePupil(folder, claim, above.length === 0, setting)) {
    if (work.length > 1 && !work.some(({ entry }) => exerciseIn([entry.name], setting.course)))
      setting.notes.push(
        `${folder.path} was read as one pupil's work. To mark its files apart, give the path of each.`,
      );
    return [asOnePupil(folder, setting)];
  }
  const isWrapper =
    only && folder.entries.filter(isFolder).length === 1 && work.length === 1 && only.id === undefined;
  if (isWrapper && isFolder(only.entry)) {
    const beside = await pupilsAmong(
      claimsIn(folder, setting).filter(({ entry }) => isFile(entry)),
      setting,
    );
    return [
      ...beside.map((handIn) => ({ ...handIn, within })),
      ...(await readLayout(only.entry, setting, within)),
    ];
  }
  const found = await classIn(folder, within, setting);
  const isDoubtful = isFullName(claim.pupil)
    ? !found.every(({ id, pupil }) => id !== undefined || setting.isListed(pupil))
    : !work.some(isNamed(setting));
  if (found.length > 1 && isDoubtful)
    setting.notes.push(`${folder.path} was read as a class. If it is one pupil's work, add --one-pupil.`);
  return found;
}
