import { withCommas } from '../../machines/input.ts';
import { at } from '../../machines/lists.ts';

export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${withCommas(count)} ${count === 1 ? noun : plural}`;
export const namesOf = (people: readonly { name: string }[]) => people.map(({ name }) => name).join(' and ');

/** Only a certainty is shown as 0% or 100%, so that rounding never hides a small chance. */
export function percent(chance: number, decimals = 0): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const step = 10 ** -decimals;
  const shown = (chance * 100).toFixed(decimals);
  if (Number(shown) === 0) return `<${step.toFixed(decimals)}%`;
  return Number(shown) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${shown}%`;
}

/** A common event is given as a percentage, and a rare one as "1 in 186", which is easier to picture. */
export function howOften(chance: number): string {
  if (chance >= 0.1) return percent(chance);
  return chance < 1e-9 ? 'under 1 in a billion' : `1 in ${withCommas(Math.round(1 / chance))}`;
}

/** Says how high a result is, from the chance of one at least as high. */
export function rankOf(chance: number): string {
  if (chance < 0.1) return chance < 0.025 ? 'huge' : 'great';
  return chance < 1 / 3 ? 'good' : chance < 2 / 3 ? 'fair' : 'low';
}

/** Gives a change in someone's chance one of five words, which go from the greatest loss to the greatest gain. */
function graded(change: number, words: readonly string[]): string {
  const size = [0.05, 0.25].filter((least) => Math.abs(change) >= least).length;
  return at(words, 2 + Math.sign(change) * size);
}

export const luckInWords = (luck: number) =>
  graded(luck, ['very unlucky', 'unlucky', 'fair', 'lucky', 'very lucky']);
export const edgeInWords = (edge: number) =>
  graded(edge, ['much worse', 'worse', 'equal', 'better', 'much better']);

/** `pavilion odds` prints every chance to this precision. */
export const exactly = (chance: number) => percent(chance, 7);
