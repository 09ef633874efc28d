import { baseAttribute as base } from '../../../../machines/characters/rules.ts';

export type Formula = (d12: number, d4: number) => number;

/** Python rounds a half to the even number. */
const roundToEven = (number: number) =>
  Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);

const { floor, ceil, round, abs } = Math;
const nearest = 'The division is rounded to the nearest whole number, not down.';

/** These wrong formulas explain a fail. One is given as a hint only if it gives the program's value in every case. */
export const slips: readonly (readonly [string, Formula])[] = [
  ['The division is not rounded down.', (d12, d4) => base + d12 / d4],
  [nearest, (d12, d4) => base + roundToEven(d12 / d4)],
  [nearest, (d12, d4) => base + round(d12 / d4)],
  ['The division is rounded up, not down.', (d12, d4) => base + ceil(d12 / d4)],
  ['The d4 is divided by the d12, not the d12 by the d4.', (d12, d4) => base + floor(d4 / d12)],
  ['The 10 is added before the division, not after it.', (d12, d4) => floor((base + d12) / d4)],
  ['The remainder (%) is used instead of the division (//).', (d12, d4) => base + (d12 % d4)],
  ['The dice are added, not divided.', (d12, d4) => base + d12 + d4],
  ['The dice are multiplied, not divided.', (d12, d4) => base + d12 * d4],
  ['The d4 is subtracted from the d12. The d12 should be divided by it.', (d12, d4) => base + d12 - d4],
  ['The d12 is not divided by the d4.', (d12) => base + d12],
  ['The result is subtracted from 10, not added to it.', (d12, d4) => abs(base - floor(d12 / d4))],
  ['The result is multiplied by 10, not added to it.', (d12, d4) => base * floor(d12 / d4)],
  ['The 10 is never added.', (d12, d4) => floor(d12 / d4)],
  [
    "A value is 1 too low when the d4 goes into the d12 exactly. Check the d12's range, and the division.",
    (d12, d4) => base + floor((d12 - 1) / d4),
  ],
  ['A value is 1 too high.', (d12, d4) => base + 1 + floor(d12 / d4)],
  ['A value is 1 too low.', (d12, d4) => base - 1 + floor(d12 / d4)],
];
