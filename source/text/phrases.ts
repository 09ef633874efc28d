import { withCommas } from '../../machines/input.ts';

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

/** `pavilion odds` prints every chance to this precision. */
export const exactly = (chance: number) => percent(chance, 7);
