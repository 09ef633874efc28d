import { isExercise } from '../../../machines/classroom/course.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { countOf } from '../../../machines/lists.ts';
import type { Facts } from '../runs/code.ts';
import { attributeWords, mentionsAttributes, mentionsFighting } from './ocr/character-fields.ts';

// The three tasks use many of the same words. These functions tell from a program's code which task it attempts.

const mentionsCricket = ({ words }: Facts) => /cricket|appeal|bowl/.test(words);

const hasNumbers = ({ words }: Pick<Facts, 'words'>, ...numbers: readonly number[]) =>
  numbers.every((number) => new RegExp(`(?<![\\d.])${number}(?!\\d)`).test(words));

const hasBothAttributes = ({ words }: Facts) =>
  Object.values(attributeWords).every((each) => each.test(words));
const hasAttributes = (code: Facts) => mentionsAttributes(code) || hasBothAttributes(code);
const hasContest = ({ words }: Facts) =>
  /\bw[io]n(?:s|ner)?\b|\blose[rs]?\b|\b(?:tie|draw)\b|\bdie[sd]\b|\bdead\b|killed/.test(words);
const dividesByFive = ({ divisors }: Facts) => divisors.includes(5);
const savesFile = ({ calls, names, strings }: Facts) =>
  names.some((name) => name.startsWith('write') || ['dump', 'file', 'sqlite3'].includes(name)) ||
  (calls.includes('open') && strings.some((mode) => /^[wa][bt+]*$/.test(mode)));

const usesRandom = ({ names }: Facts) => names.includes('random');
const mentionsDice = ({ words }: Facts) => /sides|sided|dice|\bdie\b|\broll|\bthrow/.test(words);

const threeDice = /(?<![\d.])4\D{1,30}(?:2\D{1,9})?6\D{1,30}(?:3\D{1,9})?12(?!\d)/g;
const offersThreeDice = ({ words }: Facts) => words.search(threeDice) >= 0;
/** A 6 is not counted as a throw if it is in a list of the three dice, or is the width of a printed column. */
const throwsSix = ({ words }: Facts) =>
  hasNumbers({ words: words.replace(threeDice, '').replace(/:[<>^]?6/g, '') }, 6);
const throwsBoth = (code: Facts) => hasNumbers(code, 12, 4) || hasNumbers(code, 13, 5);
const divides = ({ divisors }: Facts) => divisors.length > 0;
const playsRound = (code: Facts) => throwsSix(code) && (hasContest(code) || !savesFile(code));
const rollsAttributes = (code: Facts) => throwsBoth(code) && divides(code) && !offersThreeDice(code);

function signsOfEncounter(code: Facts): boolean {
  if (!hasAttributes(code))
    return (
      throwsSix(code) &&
      ((dividesByFive(code) && hasContest(code)) || (rollsAttributes(code) && !savesFile(code)))
    );
  return dividesByFive(code) || (hasContest(code) && mentionsFighting(code)) || playsRound(code);
}

/** An encounter may roll its characters too, but only an answer to both tasks also stores them. */
function signsOfCharacters(code: Facts): boolean {
  if (signsOfEncounter(code)) return throwsBoth(code) && savesFile(code);
  if (hasAttributes(code)) return savesFile(code) || hasNumbers(code, 12) || hasNumbers(code, 4);
  return rollsAttributes(code);
}

const isForLaterTask = (code: Facts) => signsOfCharacters(code) || signsOfEncounter(code);

const signsOfDice = (code: Facts) =>
  offersThreeDice(code) || (mentionsDice(code) && !hasAttributes(code) && !isForLaterTask(code));

// A board game has dice, and an adventure has a strength, so clear signs include the task's own numbers.

const clearSignsOfDice = (code: Facts) =>
  hasNumbers(code, 4, 6, 12) && (mentionsDice(code) || usesRandom(code)) && !isForLaterTask(code);

/** A faulty answer may lack any one part of the task. */
function clearSignsOfCharacters(code: Facts): boolean {
  const numbers = [10, 12, 4].map((number) => hasNumbers(code, number));
  const parts = [...numbers, divides(code), hasAttributes(code), savesFile(code)];
  return countOf(parts, false) <= 1 && !dividesByFive(code) && !playsRound(code);
}

function clearSignsOfEncounter(code: Facts): boolean {
  const isFight = hasContest(code) && !throwsBoth(code);
  return dividesByFive(code)
    ? hasAttributes(code) && (throwsSix(code) || isFight)
    : hasBothAttributes(code) && throwsSix(code) && isFight && code.calls.includes('abs');
}

/** How far a program's code attempts a task. With `clear` signs it may be failed there, even if it meets no rule. */
export type Likeness = 'clear' | 'some' | 'none';

/** One of the programs that the exam tasks and their exercises are about. */
export interface Topic {
  readonly name: string;
  /** Its number in the exam paper, as in `task1.py`. */
  readonly number?: number;
  /** The words, in lower case, by which pupils name a file for it. */
  readonly words: readonly string[];
  likenessOf(code: Facts): Likeness;
}

const graded =
  (clear: (code: Facts) => boolean, some = clear) =>
  (code: Facts): Likeness =>
    clear(code) ? 'clear' : some(code) ? 'some' : 'none';

export const topics: readonly Topic[] = [
  {
    name: 'dice',
    number: 1,
    words: ['dice', 'roller', 'roll'],
    likenessOf: graded(clearSignsOfDice, signsOfDice),
  },
  {
    name: 'characters',
    number: 2,
    words: ['characters', 'character', 'attributes', 'creator'],
    likenessOf: graded(clearSignsOfCharacters, signsOfCharacters),
  },
  {
    name: 'encounter',
    number: 3,
    words: ['encounters', 'encounter', 'fight', 'battle', 'combat'],
    likenessOf: graded(clearSignsOfEncounter, signsOfEncounter),
  },
  { name: 'cricket', words: ['cricket'], likenessOf: graded(mentionsCricket) },
];

/** A judge's name starts with that of its topic. An exercise that is marked by example has none. */
export function topicOf(task: MarkedTask): Topic | undefined {
  const judge = isExercise(task) ? task.judge : task.name;
  return topics.find(({ name }) => name === judge?.split('-')[0]);
}
