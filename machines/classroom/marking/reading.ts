import { numberedDice } from '../../dice/numbered.ts';
import { type Attribute, attributes } from '../../roster/character.ts';

// Finds the numbers in a program's output, and what the words around each one call it.

export const sizes = numberedDice.map(({ sides }) => sides.length);

/** The names that are typed, in turn. No ordinary word holds the first four letters of any. */
export const pupilNames = ['Imogen', 'Xavier', 'Yvonne', 'Ozias', 'Ulric', 'Kwame'];

export const attributeWords: Readonly<Record<Attribute, RegExp>> = {
  strength: /st[re]{2}n?[gh]|stength|(?<![a-z])str(?![a-z])|\bstrong\b/,
  skill: /skil|(?<![a-z])skl?(?![a-z])/,
};

const numberWords = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const inWords = (number: number) => numberWords[number] ?? String(number);

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches a terminal's colour and cursor codes.
export const withoutEscapes = (text: string) => text.replace(/\x1b(?:\[[\d;?]*[a-z]|c)/gi, '');

/** Every number in a text, in figures or in words, without its sign. */
export const numbersIn = (text: string) =>
  [
    ...withoutEscapes(text)
      .toLowerCase()
      .matchAll(/\d+(?:\.\d+)?|[a-z]+/g),
  ]
    .map(([token]) => (/\d/.test(token) ? Number(token) : numberWords.indexOf(token)))
    .filter((number) => number >= 0);

export const mentions = (text: string, number: number) => numbersIn(text).includes(number);

/** Patterns for the ways in which a program refers to each character. */
export type Owners = readonly RegExp[];

/** Stands for a character in a line. It is neither a letter nor a digit. */
export const ownerMark = (owner: number) => String.fromCodePoint(0x2460 + owner);
export const ownersIn = (line: string) =>
  [...line.matchAll(/[①-⑳]/g)].map(([mark]) => mark.charCodeAt(0) - 0x2460);

const person = '(?:character|char|player|fighter|warrior|hero|person|combatant|contestant|opponent|p|c)';
/** "Player 1", "character one", "P1" or "the first fighter", for `nth` 0. */
export function numbered(nth: number): string {
  const [figure, word, letter] = [nth + 1, inWords(nth + 1), 'ab'[nth]];
  const ordinal = ['first|1st', 'second|2nd'][nth];
  return `\\b${person}[ _#-]*(?:no\\.? ?|number )?(?:${figure}(?!\\d)|${word}s?\\b)|\\b${person} ${letter}\\b|\\b(?:${ordinal}) ${person}\\b`;
}

export const named = (name: string) => `${name.slice(0, 4).toLowerCase()}(?:${name.slice(4).toLowerCase()})?`;

/** The lines of a text in lower case, with a mark for each mention of a character. */
export function markedLines(text: string, owners: Owners): string[] {
  const plain = withoutEscapes(text).toLowerCase().replace(/[①-⑳]/g, '');
  return owners
    .reduce((marked, pattern, owner) => marked.replace(pattern, ownerMark(owner)), plain)
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, 500))
    .filter((line) => line !== '');
}

/** A line's words alone, so that two runs can be compared whatever their numbers, bars and padding. */
export const wordingOf = (line: string) =>
  (line.match(/[a-z]+|[①-⑳]|\p{Extended_Pictographic}/gu) ?? [])
    .map((word) => word.replace(/(?<=..)s$|(?<=^a)n$/, '').replace(/^(.)\1+$/, '$1'))
    .filter((word, index, words) => word !== words[index - 1])
    .join(' ');

export interface Shown {
  /** The same for the number that another run shows in the same place. */
  readonly key: string;
  /** Without its sign, since a dash is as often a separator. */
  readonly value: number;
  readonly text: string;
  readonly line: string;
  /** The words between this number and the one before it. */
  readonly label: string;
  /** The last character that the line mentions before the number. */
  readonly owner: number | undefined;
  readonly attribute: Attribute | undefined;
}

function attributeIn(words: string): Attribute | undefined {
  const found = attributes.filter((attribute) => attributeWords[attribute].test(words));
  return found.length === 1 ? found[0] : undefined;
}

const wordAfter = /^ ?(?:points? of )?[a-z]+/;
/** In "gains 3 strength, and so has 20" the word belongs to the 3. */
const closingWord = /^ ?(?:points? of )?(?:str|sk)[a-z]*(?: points?)?(?:[,.;!)]| and\b)/;

export function shownIn(lines: readonly string[]): Shown[] {
  const seen = new Map<string, number>();
  return lines.flatMap((line) => {
    const numbers = [...line.matchAll(/(?:(?<![\w-])-)?\d+(?:\.\d+)?/g)];
    const gaps = line.split(/(?:(?<![\w-])-)?\d+(?:\.\d+)?/);
    // In "20 strength and 15 skill" each word belongs to the number before it.
    const wordsFollow = attributeIn(wordAfter.exec(gaps.at(-1) ?? '')?.[0] ?? '') !== undefined;
    return numbers.map(({ 0: text, index }, nth) => {
      const start = line.slice(0, index);
      const place = `${wordingOf(start)}/${nth}`;
      seen.set(place, (seen.get(place) ?? 0) + 1);
      const label = gaps[nth] ?? '';
      return {
        key: `${place}/${seen.get(place)}`,
        value: Math.abs(Number(text)),
        text,
        line,
        label,
        owner: ownersIn(start).at(-1),
        attribute: attributeIn(
          (wordsFollow ? wordAfter : closingWord).exec(gaps[nth + 1] ?? '')?.[0] ??
            (wordsFollow ? '' : nth > 0 ? label.replace(closingWord, '') : label),
        ),
      };
    });
  });
}

export const valueAt = (shown: readonly Shown[], key: string) =>
  shown.find((each) => each.key === key)?.value;
export const isClose = (one: number | undefined, other: number) =>
  one !== undefined && Math.abs(one - other) < 1e-6;

/** The items of `items` that are left when one is taken out for each of `taken`. */
export function without(items: readonly number[], taken: readonly number[]): number[] {
  const left = [...items];
  for (const each of taken) if (left.includes(each)) left.splice(left.indexOf(each), 1);
  return left;
}

/** Each run's numbers, less those that every run shows. What is left depends on the dice. */
export function varying(runs: readonly (readonly number[])[]): number[][] {
  const common = runs.reduce((shared, numbers) => without(shared, without(shared, numbers)), runs[0] ?? []);
  return runs.map((numbers) => without(numbers, common));
}
