import { at, type Pair } from '../../../../machines/lists.ts';
import type { Score } from '../../../../machines/scores/top-scores.ts';
import { linesOf, markedLines, ownersIn } from '../../runs/reading.ts';
import { type Appeal, knownNames } from './plan.ts';

// Reads the three things that every brief asks a pupil to keep showing: verdicts, the winner and the top scores.

const verdictWords: readonly (readonly [Appeal, RegExp])[] = [
  ['NOT OUT', /not[ _-]*out/i],
  ['CAUGHT', /caught/i],
  ['LBW', /\bl\W?b\W?w\b|leg before/i],
  ['BOWLED', /bowled/i],
  ['RUN OUT', /run[ _-]*out/i],
];

/** A line that names three or more verdicts is a list of the faces, and is left out. */
export const verdictsNamedIn = (text: string) =>
  linesOf(text).flatMap((line) => {
    const named = verdictWords.filter(([, words]) => words.test(line)).map(([verdict]) => verdict);
    return named.length < 3 ? named : [];
  });

/** Reads the verdict in what was shown after each of several throws. A line that follows every throw is not a verdict. */
export function verdictsIn(texts: readonly string[]): (Appeal | undefined)[] {
  const screens = texts.map(linesOf);
  return screens.map((lines) => {
    const own = lines.filter((line) => !screens.every((other) => other.includes(line)));
    return own.map(verdictsNamedIn).find(({ length }) => length === 1)?.[0];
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

const knownName = wordPattern(knownNames.join('|'));
export const namesIn = (line: string) => line.match(knownName) ?? [];
export const figuresIn = (line: string) => (line.match(/\d+/g) ?? []).map(Number);

export const withoutFigures = (line: string) => line.replace(/-?\d+/g, '');

/** In "1. Asha" or "2nd: Femi" the number may be a rank, with the score somewhere else. */
export const mayBeRank = (line: string) =>
  /^\D*[1-4]\D+$/.test(line) && line.search(/\d/) < line.search(knownName);

/** The lines that have one name and a number. */
export const rowsIn = (text: string) =>
  linesOf(text).flatMap((line) => {
    const [name, ...others] = namesIn(line);
    const numbers = figuresIn(line);
    return name && others.length === 0 && numbers.length > 0 ? { line, name, numbers } : [];
  });

export type Row = ReturnType<typeof rowsIn>[number];

/** Counts the lines that show an empty slot, which has a dash by itself and a 0. */
export const emptyRowsIn = (text: string) =>
  linesOf(text).filter((line) => /(?<![\w-])-(?![\w-])/.test(line) && figuresIn(line).includes(0)).length;

export const showsScore = (row: Row, { name, score }: Score) =>
  row.name.toLowerCase() === name.toLowerCase() && row.numbers.includes(score);
