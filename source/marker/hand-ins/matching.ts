import type { ClassWork, HandIn } from '../../../machines/classroom/hand-in.ts';
import { at, countOf } from '../../../machines/lists.ts';
import { wordsIn } from './labels.ts';

/** Unicode has no way to take the accent off these letters. */
const plainLetters: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
};

/** File names often lose a name's accents, apostrophes and hyphens. "Khan, Asha" is read as Asha Khan. */
export const wordsOfName = (name: string) =>
  wordsIn(
    name
      .split(',')
      .reverse()
      .join(' ')
      .normalize('NFD')
      .replace(/\p{M}|['’]/gu, ''),
  ).map(({ text }) => text.replace(/\P{ASCII}/gu, (letter) => plainLetters[letter] ?? letter));

/** Each way to write a name with its surname first. A surname may be more than one word. */
const surnameFirst = (words: readonly string[]) =>
  words
    .map((_, nth) => [...words.slice(nth), ...words.slice(0, nth)].join(''))
    .slice(words.length > 1 ? 1 : 0);

const inAnyOrder = (work: readonly string[], listed: readonly string[]) =>
  surnameFirst(listed).includes(work.join('')) ||
  work.join('') === listed.join('') ||
  String(work.toSorted()) === String(listed.toSorted());

/** Such as "Asha", "Asha K", "akhan" or "Asha Khan 10B" for Asha Khan. */
function inPart(work: readonly string[], listed: readonly string[]): boolean {
  const has = (word: string) => listed.some((each) => each === word || each[0] === word);
  const withInitial = listed.flatMap((word) =>
    listed.flatMap((other) => (other === word ? [] : [other[0] + word, word + other[0], word + other])),
  );
  return (
    (work.some((word) => word.length > 1) && work.every(has)) ||
    (listed.length > 1 && listed.every((word) => work.includes(word))) ||
    (listed.length === 1 && listed[0] === work[0]) ||
    withInitial.includes(work.join(''))
  );
}

export function listedIn(names: readonly string[]): (name: string) => boolean {
  const spellings = new Set(
    names.map(wordsOfName).flatMap((words) => [words.join(''), ...surnameFirst(words)]),
  );
  return (name) => names.length > 0 && name !== '' && spellings.has(wordsOfName(name).join('') || name);
}

/** The listed names that fit a hand-in best. A fit is exact only if it is the whole name, in its own order. */
function fitsOf({ pupil, isSurnameFirst }: HandIn, names: readonly string[]) {
  const work = wordsOfName(pupil);
  const passing = (test: (work: readonly string[], listed: readonly string[]) => boolean) =>
    names.filter((name) => work.length > 0 && test(work, wordsOfName(name)));
  const inOwnOrder = passing((_, listed) =>
    (isSurnameFirst ? surnameFirst(listed) : [listed.join('')]).includes(work.join('')),
  );
  const exact = names.includes(pupil) && !isSurnameFirst ? [pupil] : inOwnOrder;
  const reordered = passing(inAnyOrder);
  const fitting = [exact, reordered, passing(inPart)].find((some) => some.length > 0) ?? [];
  return { fitting, isExact: exact.length > 0, rivals: reordered.filter((name) => !fitting.includes(name)) };
}

/** Gives each hand-in its name from the class list, where only one name fits. */
export function matchNames(
  handIns: readonly HandIn[],
  names: readonly string[],
): Omit<ClassWork, 'course' | 'strays'> {
  const fits = handIns.map((handIn) => ({ handIn, ...fitsOf(handIn, [...new Set(names)]) }));
  const claims = fits.flatMap(({ fitting }) => (fitting.length === 1 ? fitting : []));
  const notes: string[] = [];
  const missing = [...names];
  const named = fits.map(({ handIn, fitting, isExact, rivals }) => {
    const [name] = fitting;
    const work = `${handIn.pupil} (${handIn.path})`;
    if (name === undefined) notes.push(`${work} is not on the class list.`);
    else if (fitting.length > 1)
      notes.push(`${work} could be ${fitting.join(' or ')}. Rename it to say which.`);
    else if (!isExact && countOf(claims, name) > countOf(names, name))
      notes.push(`${work} could be ${name}, but so could other work. Rename it to say whose it is.`);
    else {
      if (!isExact || rivals.length > 0)
        notes.push(`${work} was taken for ${[name, ...rivals].join(', and not ')}.`);
      if (missing.includes(name)) missing.splice(missing.indexOf(name), 1);
      return { ...handIn, pupil: name, handedInAs: handIn.pupil };
    }
    return handIn;
  });
  return { handIns: named, missing, notes };
}

/** Says which results could be one pupil's: those of one name, and those whose name starts with another's. */
export function namesakes(handIns: readonly HandIn[], names: readonly string[]): string[] {
  const keyOf = (name: string) => `${wordsOfName(name).join(' ') || name} `;
  // A platform, a class list or a description such as "loop.no-end" gives a whole name.
  const isWhole = ({ pupil, id }: HandIn) =>
    id !== undefined || names.includes(pupil) || /^[a-z\d-]+\.[a-z\d.-]+$/.test(pupil);
  const keyed = handIns.map((each) => {
    const [start = each.pupil] = isWhole(each) ? [] : (/^\p{Lu}\S*(?: \p{Lu}\S*)?/u.exec(each.pupil) ?? []);
    return { name: start, key: keyOf(start) };
  });
  const paths = new Map<string, string[]>();
  for (const [nth, handIn] of handIns.entries()) {
    const own = at(keyed, nth).key;
    const shorter = keyed.filter(({ key }) => (isWhole(handIn) ? key === own : own.startsWith(key)));
    const { name } = shorter.reduce((one, other) => (other.key.length < one.key.length ? other : one));
    paths.set(name, [...(paths.get(name) ?? []), handIn.path]);
  }
  return (
    [...paths]
      // A whole class may be "Pupil 1", "Pupil 2" and so on.
      .filter(([, some]) => some.length > 1 && (some.length < 5 || some.length < handIns.length))
      .map(
        ([pupil, some]) =>
          `${some.length} results have names that start with ${pupil}: ${some.join(', ')}. If they are one pupil's, put them in one folder.`,
      )
  );
}
