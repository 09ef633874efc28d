import { numbersIn, varying, withoutEscapes } from '../../runs/reading.ts';

// Finds the score and the die in what a program shows after a throw.

/** These match a number together with the words that say what it is. */
const statistic = /\b(?:total|average|mean|sum|highest|lowest|best|record|so far)\b[^\d\n.,!]{0,24}[\d.]+/gi;
const calledScore = /\bscored?(?: is| was| of)?[ :=]+(?:an? )?\d+/gi;

const withoutStatistics = (text: string) => withoutEscapes(text).replace(statistic, '');

/**
 * The numbers that change with the face, for each of a die's throws. A total stands in for the score only if nothing
 * else changes. Zeros alone do not count, since some programs draw a die's spots as 0.
 */
export function scoresIn(texts: readonly string[]): number[][] {
  const readings = [texts.map(withoutStatistics), texts].map((each) => varying(each.map(numbersIn)));
  const isRead = (scores: number[][]) => scores.flat().some((score) => score > 0);
  const isWhole = (scores: number[][]) => isRead(scores) && scores.every(({ length }) => length > 0);
  return readings.find(isWhole) ?? readings.find(isRead) ?? texts.map(() => []);
}

/** The changing numbers that the program itself calls the score. */
export const namedScoresIn = (texts: readonly string[]) =>
  varying(texts.map((text) => withoutStatistics(text).match(calledScore)?.flatMap(numbersIn) ?? [])).flat();

/** The lines that differ between two throws, which are the lines with the score. */
export function changedLines(text: string, other: string): string {
  const [lines, others] = [text.split('\n'), other.split('\n')];
  // Several throws can give the same lines in another order, so lines are compared in place where that is possible.
  const isSame = (line: string, nth: number) =>
    lines.length === others.length ? others[nth] === line : others.includes(line);
  return lines.filter((line, nth) => !isSame(line, nth)).join('\n');
}

/** The dice that are named on the lines with the score. */
export const diceNamed = (text: string, other: string) =>
  changedLines(text, other)
    .match(/\w+\W{0,3}sided|\bd\d+\b/gi)
    ?.flatMap(numbersIn) ?? [];
