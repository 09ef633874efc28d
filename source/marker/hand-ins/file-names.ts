import { countOf } from '../../../machines/lists.ts';
import { stemOf } from './kinds.ts';
import { formCode, topicsNamedBy, type Word, wordsIn } from './labels.ts';
import type { Claim } from './platforms/claim.ts';
import { type Entry, isFolder } from './tree.ts';

// With no platform, a pupil's name is what is left of a file's name without the labels at its ends.

export interface Known {
  isListed(name: string): boolean;
  /** The names of the course's exercises and of their files, which name no pupil. */
  readonly titles: readonly string[];
}

export const stemOfEntry = (entry: Entry) => (isFolder(entry) ? entry.name : stemOf(entry.name)).normalize();

export const keyOf = (name: string) =>
  wordsIn(name)
    .map(({ text }) => text)
    .join(' ') || name;

export const isFullName = (name: string) =>
  /^\p{Lu}[\p{L}\p{M}'’.-]*(?:,?[ _]\p{L}[\p{L}\p{M}'’.-]*){0,3},?[ _]\p{Lu}[\p{L}\p{M}'’.-]*$/u.test(name);

function nameIn(stem: string, { isListed, titles }: Known): string {
  const words = wordsIn(stem, titles);
  if (words.length === 0 || isListed(stem)) return stem;
  const isName = ({ role }: Word) => role === 'name';
  const [first, last] = [words.findIndex(isName), words.findLastIndex(isName)];
  const span = (from: number, to: number) =>
    stem.slice(from > 0 ? words[from]?.start : 0, to < words.length - 1 ? words[to]?.end : undefined);
  if (first < 0) return '';
  const [bare, longer] = [span(first, last), span(first, last + 1)];
  const listed = [longer, span(first - 1, last)].find(isListed);
  // "Tom Battle" and "Tom Old" may be whole names, but "Tom Dice" and "tom_battle" are Tom's work.
  const next = words[last + 1];
  const isSurname =
    next?.role === 'word' &&
    isFullName(longer) &&
    !isFullName(bare) &&
    !/^(?:dice|characters?|encounter|final)$/.test(next.text);
  const name = listed ?? (isSurname ? longer : bare);
  return name.includes('(') && !name.includes(')') ? `${name})` : name;
}

/** A full name without what follows it, as in "Asha Khan 2" or "Asha Khan revised". A class's code may tell two apart. */
function leadingName(text: string): string {
  const [, name = '', rest = ''] = /^(.+?) ([\p{Ll}\d][^\p{Lu}]*)$/u.exec(text) ?? [];
  return isFullName(name) && !rest.match(formCode) ? name : text;
}

/** Reads the names in one folder together. A label comes off a doubtful name only if the other names bear that out. */
export function nameEntries(entries: readonly Entry[], known: Known): Claim[] {
  const stems = entries.map(stemOfEntry);
  const parted = stems.map((stem) => stem.split(/ [-–] /).flatMap((part) => nameIn(part, known) || []));
  const alone = parted.flatMap((parts) => (parts.length === 1 ? parts.map(keyOf) : []));
  const titled = parted.filter((parts) => parts.length > 1);
  const isTitle = (part: string) => titled.length > 1 && titled.every((parts) => parts.includes(part));
  const isHabit = stems.length > 1 && stems.every((stem) => topicsNamedBy(stem).length > 0);
  const stemKeys = stems.map(keyOf);

  function pupilIn(stem: string, parts: readonly string[]): string {
    if (known.isListed(stem) || parts.length === 0) return parts.length === 0 ? '' : stem;
    // Google Classroom joins the pupil's name and the work's title with a dash, in either order.
    const tests = [
      known.isListed,
      (part: string) => alone.includes(keyOf(part)),
      (part: string) => !isTitle(part),
      isFullName,
    ];
    const [name = stem] = tests.map((test) => parts.filter(test)).find((some) => some.length === 1) ?? [];
    const [hasPlain, isShared] = [stemKeys.includes(keyOf(name)), countOf(alone, keyOf(name)) > 1];
    // A name such as "no-loop.wrong-dice" describes a program, and every word of it counts.
    if (/^[a-z\d]+(?:[-.][a-z\d]+)+$/.test(stem) && !known.isListed(name) && !/(?:task-?|-v)\d/.test(stem))
      return (isShared || isHabit) && !stem.includes('.') ? name : stem;
    // Windows renames a whole class to "pupil (1)", "pupil (2)" and so on.
    if (/^ ?\(\d+\)$/.test(stem.slice(name.length)) && isShared && !hasPlain && !known.isListed(name))
      return stem;
    const leading = leadingName(name);
    const isBorneOut =
      known.isListed(leading) ||
      alone.filter((other) => `${other} `.startsWith(`${keyOf(leading)} `)).length > 1;
    return isBorneOut && !known.isListed(name) ? leading : name;
  }

  return entries.map((entry, nth) => ({
    entry,
    name: entry.name,
    pupil: pupilIn(stemOfEntry(entry), parted[nth] ?? []),
  }));
}

/** Returns a function that takes the pupil's name out of a stem, so that Tom Battle's files are not taken for the encounter. */
export function labelsFor(pupil: string) {
  const name = new RegExp(`(?<!\\p{Ll})${keyOf(pupil).replace(/[^\p{L}\d]+/gu, '[\\W_]*')}`, 'iu');
  return (stem: string) =>
    stem
      .normalize()
      .replace(name, ' ')
      .replace(/^[\s_.–-]+|[\s_.–-]+$/g, '');
}
