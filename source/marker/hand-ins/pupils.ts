import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Course } from '../../../machines/classroom/course.ts';
import type { HandedFile, HandIn, PupilFile } from '../../../machines/classroom/hand-in.ts';
import type { Unused } from '../../../machines/classroom/result.ts';
import { asksForInput, importsOf, moduleOf } from '../python/modules.ts';
import { contentsOf, isReport } from './contents.ts';
import { isFullName, type Known, keyOf, labelsFor, stemOfEntry } from './file-names.ts';
import { holdsCode, kindOf, stemOf } from './kinds.ts';
import { wordsIn } from './labels.ts';
import type { Claim } from './platforms/claim.ts';
import { uploadIn } from './platforms/teams.ts';
import { exerciseIn } from './platforms/workshop.ts';
import { type Entry, filesIn, isFile, isFolder } from './tree.ts';

export interface Setting extends Known {
  readonly course: Course;
  readonly hasList: boolean;
  readonly strays: Unused[];
  readonly notes: string[];
}

export function handInOf(
  pupil: string,
  claims: readonly [Claim, ...Claim[]],
  course: Course,
  neighbours: readonly HandedFile[],
): HandIn {
  const labelOf = labelsFor(pupil);
  function filesOf(claim: Claim, entry: Entry, parts: readonly string[]): PupilFile[] {
    if (isFolder(entry)) return entry.entries.flatMap((each) => filesOf(claim, each, [...parts, each.name]));
    const labels = parts.map((part, nth) => labelOf(nth === parts.length - 1 ? stemOf(part) : part));
    const exercise = exerciseIn(entry.problem ? parts : parts.slice(0, -1), course);
    return [
      {
        file: entry,
        name: parts.join('/') || entry.name,
        labels,
        exercise,
        upload: claim.upload ?? uploadIn(parts),
      },
    ];
  }
  const [{ id, entry, isSurnameFirst }] = claims;
  const files = claims.flatMap((claim) => filesOf(claim, claim.entry, claim.name ? [claim.name] : []));
  return { pupil, id, isSurnameFirst, path: entry.path, files, neighbours };
}

/** Whether an entry can be all that a pupil handed in. Anything else can only join a pupil's other files. */
async function startsHandIn({ entry, pupil, id }: Claim, { isListed, hasList }: Setting): Promise<boolean> {
  if (id !== undefined) return true;
  if (isFolder(entry)) {
    // A folder of reports may be kept among the work that it is about.
    for (const each of entry.entries) if (isFolder(each) || !(await isReport(each))) return true;
    return entry.entries.length === 0;
  }
  const kind = kindOf(entry.name);
  if (kind === 'data' || kind === 'sheet' || (await isReport(entry))) return false;
  if (holdsCode(entry.name) || isListed(pupil) || (entry.problem && kind === 'unknown')) return true;
  return (!hasList && isFullName(pupil) && kind !== 'page') || !(await contentsOf(entry)).problem;
}

/** Numbered tasks and versions are surely labels. So is a word that several pupils use. */
function doubtfulAmong(groups: readonly (readonly Claim[])[]): (claim: Claim) => boolean {
  const labelIn = ({ entry, pupil }: Claim) => labelsFor(pupil)(stemOfEntry(entry)).toLowerCase();
  const labels = groups.map((group) => group.map(labelIn));
  const isShared = (label: string) => labels.filter((some) => some.includes(label)).length > 2;
  return (claim) => {
    const words = wordsIn(labelIn(claim));
    const isNumbered = words.every(
      ({ role, text }) => role === 'task' || (role === 'version' && !text.startsWith('(')),
    );
    return (
      claim.id === undefined &&
      !(words.length > 0 && (isNumbered || (isShared(labelIn(claim)) && /\p{L}/u.test(labelIn(claim)))))
    );
  };
}

/** Makes pupils of the entries of one folder. */
export async function pupilsAmong(claims: readonly Claim[], setting: Setting): Promise<HandIn[]> {
  const { course, strays, notes } = setting;
  const neighbours = claims.flatMap(({ entry, id }) =>
    isFile(entry) && !id && kindOf(entry.name) === 'python' ? entry : [],
  );
  const texts = new Map<Entry, string>();
  for (const file of neighbours) texts.set(file, (await contentsOf(file)).text ?? '');
  const programs = claims.map((claim) => ({
    claim,
    text: texts.get(claim.entry) ?? '',
    words: wordsIn(claim.pupil),
  }));
  /** A module asks for no input. It is the whole class's, or like `asha_tools.py` it is named for the pupil who imports it. */
  function importerOf({ entry }: Claim) {
    const [name, key] = [moduleOf(entry.name), keyOf(stemOfEntry(entry))];
    // Parsing a whole class is slow, so a program that could not be the importer is left out first.
    const importer = programs
      .filter(
        ({ claim, text, words }) =>
          claim.entry !== entry && (text.includes(name) || words.every((word) => key.includes(word.text))),
      )
      .flatMap(({ claim, text }) => importsOf(text).map((module) => ({ claim, module })))
      .find(({ claim, module }) => module === name || keyOf(`${claim.pupil} ${module}`) === key);
    return importer && !asksForInput(texts.get(entry) ?? '') ? importer : undefined;
  }

  const groups = new Map<string, [Claim, ...Claim[]]>();
  const keyFor = ({ pupil, id = '', entry }: Claim) => (pupil ? `${keyOf(pupil)}/${id}` : entry.path);
  // Nothing but the spelling tells `asha.py` from `Asha.py`, so neither is taken for a draft of the other.
  const isTwinOf = (one: Claim) => (other: Claim) =>
    one.pupil !== other.pupil && [one, other].every(({ pupil, entry }) => pupil === stemOfEntry(entry));
  const joining: Claim[] = [];
  for (const claim of claims) {
    const group = groups.get(keyFor(claim));
    if (importerOf(claim) || !(await startsHandIn(claim, setting))) joining.push(claim);
    else if (group && !group.some(isTwinOf(claim))) group.push(claim);
    else groups.set(group ? claim.entry.path : keyFor(claim), [claim]);
  }
  const isDoubtful = doubtfulAmong([...groups.values()]);
  for (const group of groups.values()) {
    const paths = group.map(({ entry }) => entry.path).join(' and ');
    const isPlain = ({ entry, pupil }: Claim) => pupil === stemOfEntry(entry);
    if (group.length > 1 && group.filter(isDoubtful).length > Number(group.some(isPlain)))
      notes.push(
        `${paths} were read as the work of one pupil, ${group[0].pupil}. If they are not, rename them.`,
      );
  }
  for (const claim of joining) {
    const importer = importerOf(claim);
    const isShared = importer?.module === moduleOf(claim.entry.name);
    const group = isShared ? undefined : groups.get(keyFor(importer?.claim ?? claim));
    const reason = importer
      ? 'It is a module that no marked program imports.'
      : "It is not named for a pupil, or is not a pupil's work.";
    if (group) group.push(claim);
    else
      strays.push(
        ...filesIn(claim.entry).map(({ path, problem }) => ({
          path,
          reason: problem ? `${problem}.` : reason,
        })),
      );
  }
  const handIns: HandIn[] = [];
  for (const group of groups.values()) {
    // A home drive may hold thousands of files, so the app's keys are heard between pupils.
    await nextTurn();
    handIns.push(handInOf(group[0].pupil || stemOfEntry(group[0].entry), group, course, neighbours));
  }
  return handIns;
}
