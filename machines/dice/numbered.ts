import { InputError } from '../input.ts';
import { range } from '../lists.ts';
import type { Die } from './die.ts';

export type NumberRoll = ({ readonly type: 'D4' } | { readonly type: 'D6' } | { readonly type: 'D12' }) & {
  readonly face: number;
  readonly word: string;
};

function numberedDie(type: NumberRoll['type'], sides: number): Die<NumberRoll> {
  return { name: `d${sides}`, sides: range(sides, 1).map((face) => ({ type, face, word: `${face}` })) };
}

export const d4 = numberedDie('D4', 4);
export const d6 = numberedDie('D6', 6);
export const d12 = numberedDie('D12', 12);
export const numberedDice = [d4, d6, d12];

export const dieThatRolled = ({ type }: NumberRoll) => ({ D4: d4, D6: d6, D12: d12 })[type];

/** A die may be written as `6`, `d6` or `1d6`. */
export function parseSides(text: string): Die<NumberRoll> {
  const [, count = '', sides] = /^(?:(\d*)d)?(\d+)$/i.exec(text.normalize('NFKC').trim()) ?? [];
  const die = numberedDice.find(({ name }) => name === `d${sides}`);
  if (!die) throw new InputError(`A die has 4, 6 or 12 sides, not "${text}".`);
  if (count === '' || count === '1') return die;
  throw new InputError(`Dice are thrown one at a time. For ${text}, write: roll ${sides} --times ${count}`);
}

/** The exam task gives this exact wording, so it must not be corrected. */
export const reportThrow = (sides: number, score: number) => `${sides} sided dice thrown, score ${score}`;
