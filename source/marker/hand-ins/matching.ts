import type { ClassWork, HandIn } from '../../../machines/classroom/hand-in.ts';
import { countOf } from '../../../machines/lists.ts';
import { wordsIn } from './labels.ts';
import type { IsListed } from './pupil-names.ts';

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

/** File names often lose a name's accents, apostrophes and hyphens. */
export const wordsOfName = (name: string) =>
  wordsIn(name.normalize('NFD').replace(/\p{M}|['’]/gu, '')).map(({ text }) =>
    text.replace(/\P{ASCII}/gu, (letter) => plainLetters[letter] ?? letter),
  );

/** Whether the words, in some order, spell the text, as "asha" and "khan" spell "khanasha". */
const spell = (text: string, words: readonly string[]): boolean =>
  words.length === 0
    ? text === ''
    : [...new Set(words)].some(
        (word) =>
          text.startsWith(word) && spell(text.slice(word.length), words.toSpliced(words.indexOf(word), 1)),
      );

type Test = (work: readonly string[], listed: readonly string[]) => boolean;

const inSameOrder: Test = (work, listed) => work.length > 0 && work.join('') === listed.join('');
const inAnyOrder: Test = (work, listed) => work.length > 0 && spell(work.join(''), listed);

/** Such as "Asha", "Asha K", "akhan" or "Asha Khan 10B" for Asha Khan. */
const inPart: Test = (work, listed) => {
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
};

/** Asha Khan-Smith may be someone else than Asha Khan, so such a match is not made in silence. */
function hasMoreNames(work: string, listed: string): boolean {
  const [words, known] = [wordsOfName(work), wordsOfName(listed)];
  return (
    words.length > known.length && words.some((word) => /^\p{L}{3}/u.test(word) && !known.includes(word))
  );
}

export function listedIn(names: readonly string[]): IsListed {
  const listed = names.map(wordsOfName);
  return (name) => {
    const words = listed.length > 0 ? wordsOfName(name) : [];
    return listed.some((each) => inAnyOrder(words, each));
  };
}

/** Gives each hand-in its name from the class list, where only one name fits. */
export function matchNames(handIns: readonly HandIn[], names: readonly string[]): Omit<ClassWork, 'strays'> {
  const listed = [...new Set(names)].map((name) => ({ name, words: wordsOfName(name) }));
  const fits = handIns.map((handIn) => {
    const words = wordsOfName(handIn.pupil);
    const passing = (test: Test) => listed.filter((each) => test(words, each.words)).map(({ name }) => name);
    const whole = [inSameOrder, inAnyOrder].map(passing).find((some) => some.length > 0);
    return { handIn, isWhole: whole !== undefined, names: whole ?? passing(inPart) };
  });
  const claims = fits.flatMap((fit) => (fit.names.length === 1 ? fit.names : []));
  const notes: string[] = [];
  const missing = [...names];
  const named = fits.map(({ handIn, isWhole, names: fitting }) => {
    const [name] = fitting;
    const work = `${handIn.pupil} (${handIn.path})`;
    if (name === undefined) notes.push(`${work} is not on the class list.`);
    else if (fitting.length > 1)
      notes.push(`${work} could be ${fitting.join(' or ')}. Rename it to say which.`);
    else if (!isWhole && countOf(claims, name) > countOf(names, name))
      notes.push(`${work} could be ${name}, but so could other work. Rename it to say whose it is.`);
    else {
      if (!isWhole && hasMoreNames(handIn.pupil, name)) notes.push(`${work} was taken for ${name}.`);
      if (missing.includes(name)) missing.splice(missing.indexOf(name), 1);
      return { ...handIn, pupil: name };
    }
    return handIn;
  });
  return { handIns: named, missing, notes };
}
