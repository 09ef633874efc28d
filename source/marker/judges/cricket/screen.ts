import { at, type Pair } from '../../../../machines/lists.ts';
import { type Score, shippedSlots } from '../../../../machines/scores/top-scores.ts';
import { markedLines, ownersIn, withoutEscapes } from '../../runs/reading.ts';
import { type Appeal, firstPair, secondPair } from './plan.ts';

// Reads the three things that every brief asks a pupil to keep showing: verdicts, the winner and the top scores.

export const linesOf = (text: string) =>
  withoutEscapes(text)
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, 500))
    .filter((line) => line !== '');

const verdictWords: readonly (readonly [Appeal, RegExp])[] = [
  ['NOT OUT', /not[ _-]*out/i],
  ['CAUGHT', /caught/i],
  ['LBW', /\bl\W?b\W?w\b|leg before/i],
  ['BOWLED', /bowled/i],
  ['RUN OUT', /run[ _-]*out/i],
];

/** Takes what was shown after each of several appeals. A line that they all share, or that lists faces, is no verdict. */
export function verdictsIn(texts: readonly string[]): (Appeal | undefined)[] {
  const screens = texts.map(linesOf);
  return screens.map((lines) => {
    const own = lines.filter((line) => !screens.every((other) => other.includes(line)));
    const named = own.map((line) => verdictWords.filter(([, words]) => words.test(line)));
    return named.find(({ length }) => length === 1)?.[0]?.[0];
  });
}

const wordPattern = (words: string) => new RegExp(`(?<![a-z])(?:${words})(?![a-z])`, 'gi');

const winnerThenName =
  /\b(?:winner|victory|win|champion)(?: of the \w+| today)? *(?:is|was|for|goes to|[:=-])[^\w①②]*[①②]/g;
const nameThenWins =
  /[①②](?:[^\w①②\n]|\d|\b(?:you|has|have|is|are|the|our)\b)*(?:wins?|won(?!')|winner|beats?|victor\w*|champion)\b(?! a place| the toss|:? *\d+ *$| *: *\d)/gm;

/** The sides that a game's last words call its winner. Only plain statements count, so "Femi needed 4 to win" does not. */
export function winnersIn(text: string, names: Pair<string>): number[] {
  const owners = ['(?:one|1)', '(?:two|2)'].map((number, side) =>
    wordPattern(`${at(names, side)}|player ?${number}`),
  );
  const lines = markedLines(text, owners).filter((line) => !/\b(?:both|neither|nor|joint)\b/.test(line));
  const whole = lines.join('\n').replace(/[①②] (?:and|&) [①②]/g, '');
  const claims = whole.match(nameThenWins)?.filter((claim) => !whole.includes(`${claim}:`));
  return [...new Set((claims?.length ? claims : (whole.match(winnerThenName) ?? [])).flatMap(ownersIn))];
}

const knownName = wordPattern(
  [...shippedSlots.map(({ name }) => name), ...firstPair, ...secondPair].join('|'),
);
export const namesIn = (line: string) => line.match(knownName) ?? [];
export const figuresIn = (line: string) => (line.match(/\d+/g) ?? []).map(Number);

/** A row may start with its rank, so no plan has a score from 1 to this. */
const lastRank = 4;

export interface Row {
  readonly line: string;
  readonly name: string;
  readonly numbers: readonly number[];
}

/** The lines that have one name and a number that could be its score. */
export const rowsIn = (text: string): Row[] =>
  linesOf(text).flatMap((line) => {
    const [name, ...others] = namesIn(line);
    const numbers = figuresIn(line).filter((number) => number === 0 || number > lastRank);
    return name && others.length === 0 && numbers.length > 0 ? { line, name, numbers } : [];
  });

export const showsScore = (row: Row, { name, score }: Score) =>
  row.name.toLowerCase() === name.toLowerCase() && row.numbers.includes(score);
