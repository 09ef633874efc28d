import { type Attribute, attributes } from '../../../../machines/roster/character.ts';
import { inWords, ownersIn, wordingOf } from '../../runs/reading.ts';
import { attributeWords } from './character-fields.ts';

// Finds the numbers in a program's output, with the character and the attribute that each seems to belong to.

const person = '(?:character|char|player|fighter|warrior|hero|person|combatant|contestant|opponent|p|c)';
/** "Player 1", "character one", "P1" or "the first fighter", for `nth` 0. */
export function numbered(nth: number): string {
  const [figure, word, letter] = [nth + 1, inWords(nth + 1), 'ab'[nth]];
  const ordinal = ['first|1st', 'second|2nd'][nth];
  return `\\b${person}[ _#-]*(?:no\\.? ?|number )?(?:${figure}(?!\\d)|${word}s?\\b)|\\b${person} ${letter}\\b|\\b(?:${ordinal}) ${person}\\b`;
}

export const named = (name: string) => `${name.slice(0, 4).toLowerCase()}(?:${name.slice(4).toLowerCase()})?`;

export interface ShownNumber {
  /** Numbers that two runs show in the same place have the same key. */
  readonly key: string;
  /** The sign is dropped, since a dash before a number is as often a separator as a minus. */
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

export const signedNumber = /(?:(?<![\w-])-)?\d+(?:\.\d+)?/g;
const wordAfter = /^ ?(?:points? of )?[a-z]+/;
/** In "gains 3 strength, and so has 20" the word belongs to the 3. */
const closingWord = /^ ?(?:points? of )?(?:str|sk)[a-z]*(?: points?)?(?:[,.;!)]| and\b)/;

export function shownIn(lines: readonly string[]): ShownNumber[] {
  const seen = new Map<string, number>();
  return lines.flatMap((line) => {
    const numbers = [...line.matchAll(signedNumber)];
    const gaps = line.split(signedNumber);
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

export const valueAt = (shown: readonly ShownNumber[], key: string) =>
  shown.find((each) => each.key === key)?.value;
