import { markedTasks } from '../../../machines/classroom/tasks/index.ts';
import { at, countOf } from '../../../machines/lists.ts';
import { stemOf } from './kinds.ts';
import { isStage, tasksIn, type Word, wordsIn } from './labels.ts';
import { type Entry, isFolder } from './tree.ts';

/** What the name of a file or a folder says about whose it is. */
export interface Naming {
  readonly entry: Entry;
  /** This is empty if it names nobody, as `dice v2.py` does not. */
  readonly pupil: string;
  /** The platform's number for the pupil, which tells two of one name apart. */
  readonly id?: string;
  readonly upload?: number;
  /** The name without what the platform added. */
  readonly name: string;
}

export type IsListed = (name: string) => boolean;

const moodle = /^(.+)_(\d+)_assign(?:submission|feedback)_[a-z]+_?(.*)$/;
const canvas = /^(\p{L}[^ ]*?)_(?:(?:LATE|late)_)?(\d{2,})_(?:(\d{2,})_(.+)|((?:text|link)\.html))$/u;

function platformNaming(entry: Entry): Naming | undefined {
  const [, person, number, rest = ''] = moodle.exec(entry.name) ?? [];
  if (person)
    return {
      entry,
      pupil: person === 'Participant' ? `${person} ${number}` : person,
      id: number,
      name: rest,
    };
  const [, pupil = '', id, upload = 0, file, page = ''] = canvas.exec(entry.name) ?? [];
  const isDate = /^20\d\d$/.test(id ?? '') && Number(upload) <= 12;
  if (isDate || !trimmed(pupil, isName)) return undefined;
  // Canvas adds "-1" to the name of a file that is handed in again.
  const name = file?.replace(isFolder(entry) ? /-\d{1,2}$/ : /-\d{1,2}(?=\.\w+$)/, '') ?? page;
  return { entry, pupil, id, upload: Number(upload), name };
}

const isName = ({ role }: Word) => role === 'name';

/** The stem from the first word that is kept to the last. */
function trimmed(stem: string, isKept: (word: Word) => boolean): string {
  const words = wordsIn(stem);
  const [first, last] = [words.find(isKept), words.findLast(isKept)];
  if (!first || !last) return words.length === 0 ? stem : '';
  const start = first === words[0] ? 0 : first.start;
  const name = stem.slice(start, last === words.at(-1) ? undefined : last.end);
  if (name.includes('(') === name.includes(')')) return name;
  return name.includes('(') ? `${name})` : name.replace(')', '');
}

/** Where the word after the last word of a name starts. */
function surnameAt(stem: string): number | undefined {
  const words = wordsIn(stem);
  return words[words.findLastIndex(isName) + 1]?.start;
}

export const keyOf = (name: string) =>
  wordsIn(name.normalize())
    .map(({ text }) => text)
    .join(' ') || name;

export const isFullName = (name: string) =>
  /^\p{Lu}[\p{L}\p{M}'’.-]*(?:,?[ _]\p{L}[\p{L}\p{M}'’.-]*){0,3},?[ _]\p{Lu}[\p{L}\p{M}'’.-]*$/u.test(name);

/** Such as "pupil01" or "Candidate 4101". */
export const isNumberedPupil = (name: string) =>
  /^(?:pupil|student|candidate|participant|learner)\W?_?\(?\d+\)?$/i.test(name);

const groupWords =
  /^(?:years?|yr|y|class|classes|set|group|form|period|block|term|week|unit|lesson|gcse|ks|ocr|cs|ict|computing|computer|science|students?|pupils?|submitted|absent|marked|unmarked|hand|handed|ins?|handins?|marking|to|export|downloads?|documents|desktop|archive|drive|one|onedrive|classroom|teams|moodle|canvas|and|\d+)$/;
export const formCode = /\b(?:[7-9]|1[0-3]) ?[a-z]{1,3}\d?(?:[-/ ][a-z]{2}\d)?\b/gi;

/** Whether a folder is named for a group of pupils, such as "Year 10", "10B" or "Mr Shah's class". */
export function namesGroup(name: string): boolean {
  if (isStage(name) || /^(?:mr|mrs|ms|miss|dr)\b\.? |^drive-download-/i.test(name)) return true;
  if (isNumberedPupil(name) || /^\d+$/.test(name)) return false;
  const spaced = name.replaceAll('_', ' ').replace(/^(class|set|group|block) [a-z]$/i, '$1');
  const words = wordsIn(spaced.replace(formCode, 'class')).filter(isName);
  return words.length > 0 && words.every(({ text }) => groupWords.test(text));
}

const stemOfEntry = (entry: Entry) => (isFolder(entry) ? entry.name : stemOf(entry.name)).normalize();

/** Google Classroom joins the pupil's name and the work's title with a dash, in either order. */
function withoutTitle(stem: string, timesSeen: ReadonlyMap<string, number>, isListed: IsListed): string {
  const parts = stem.split(/ [-–] /).filter((part) => trimmed(part, isName) && !namesGroup(part));
  if (parts.length < 2) return stem;
  const rarest = Math.min(...parts.map((part) => timesSeen.get(part) ?? 0));
  const tests = [
    isListed,
    (part: string) => isFullName(trimmed(part, isName)),
    (part: string) => timesSeen.get(part) === rarest,
  ];
  const [only] = tests.map((test) => parts.filter(test)).find((some) => some.length === 1) ?? [stem];
  return only ?? stem;
}

/** Reads the names of the entries of one folder together, since what most of them share is no pupil's name. */
export function nameEntries(entries: readonly Entry[], isListed: IsListed): Naming[] {
  const stems = entries.map(stemOfEntry);
  const timesSeen = new Map<string, number>();
  for (const part of stems.flatMap((stem) => stem.split(/ [-–] /)))
    timesSeen.set(part, (timesSeen.get(part) ?? 0) + 1);
  const commonIn = (stem: string) =>
    wordsIn(stem).flatMap(({ role, text }) => (role === 'common' ? text : []));
  const withTaskWord = stems.filter((stem) => tasksIn(commonIn(stem).join(' ')).length > 0).length;
  const isHabit = withTaskWord >= 2 && 2 * withTaskWord >= stems.length;
  const firmOf = (stem: string) => trimmed(stem, ({ role }) => role === 'name' || role === 'common');
  const firmNames = stems.map((stem) => keyOf(firmOf(stem)));

  function pupilIn(whole: string): string {
    if (isListed(whole) || isNumberedPupil(whole)) return whole;
    const stem = withoutTitle(whole, timesSeen, isListed);
    const [bare, firm] = [trimmed(stem, isName), firmOf(stem)];
    // A listed surname may be a word such as "New", with the task after it.
    const withSurname = trimmed(stem, ({ role, start }) => role === 'name' || start === surnameAt(stem));
    if (bare !== '' && withSurname !== bare && isListed(withSurname)) return withSurname;
    if (bare === '' || isListed(firm)) return bare && firm;
    // A name such as "no-loop.wrong-die" describes the program, and every word of it counts.
    const isDescription = /^[a-z\d]+(?:[-.][a-z\d]+)+$/.test(stem);
    if (isDescription && (!isHabit || /\.[a-z]/.test(stem)))
      return /(?:^|[-.])(?:task-?|v)\d/.test(stem) || countOf(firmNames, keyOf(firm)) > 1 ? firm : stem;
    if (isHabit || isFullName(bare) || isListed(bare)) return bare;
    // "Tom Battle" is a name, but "tom_dice" is Tom's work.
    const namesTask = markedTasks.some(({ name }) => commonIn(firm).includes(name));
    return !isFullName(firm) && (namesTask || firmNames.includes(keyOf(bare))) ? bare : firm;
  }

  return joinNumbered(
    entries.map(
      (entry) => platformNaming(entry) ?? { entry, pupil: pupilIn(stemOfEntry(entry)), name: entry.name },
    ),
    isListed,
  );
}

/** macOS and OneDrive call a second copy "Asha Khan 2", and some pupils number their tasks in that way. */
function joinNumbered(namings: readonly Naming[], isListed: IsListed): Naming[] {
  const pupils = namings.map(({ pupil }) => pupil);
  const unnumbered = pupils.map((pupil) => pupil.replace(/ [1-9]$/, ''));
  return namings.map((naming, nth) => {
    const pupil = at(unnumbered, nth);
    const isApart = pupil === naming.pupil || naming.id !== undefined || isListed(naming.pupil);
    if (isApart || !isFullName(pupil) || countOf(unnumbered, pupil) < 2) return naming;
    const asCopy = naming.name.replace(naming.pupil, () => `${pupil} (${naming.pupil.slice(-1)})`);
    return { ...naming, pupil, name: pupils.includes(pupil) ? asCopy : naming.name };
  });
}

/** A stem without the pupil's name, so that Charlie's files are not taken for the characters task. */
export function labelOf(stem: string, pupil: string): string {
  const own = new Set(keyOf(pupil).split(' '));
  const [text, name] = [stem.normalize(), pupil.normalize()];
  const rest = text.includes(name) && own.size > 1 ? text.replace(name, ' ') : text;
  return wordsIn(rest)
    .filter((word) => word.role === 'name' && own.has(word.text))
    .reduceRight((left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`, rest)
    .replace(/^[\s_.–-]+|[\s_.–-]+$/g, '');
}
