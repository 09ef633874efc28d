import { InputError } from '../input.ts';
import { range } from '../lists.ts';
import type { Die, NumberRoll } from './die.ts';

function numberedDie(type: NumberRoll['type'], sides: number): Die<NumberRoll> {
  return { name: `d${sides}`, sides: range(sides, 1).map((face) => ({ type, face })) };
}

export const d4 = numberedDie('D4', 4);
export const d6 = numberedDie('D6', 6);
export const d12 = numberedDie('D12', 12);
export const numberedDice = [d4, d6, d12];

export function parseSides(text: string): Die<NumberRoll> {
  const name = `d${text.trim().replace(/^d/i, '')}`;
  const die = numberedDice.find((each) => each.name === name);
  if (!die) throw new InputError(`A die has 4, 6 or 12 sides, not "${text}".`);
  return die;
}

/** The exam task fixes this sentence to the letter. */
export const reportThrow = (sides: number, score: number) => `${sides} sided dice thrown, score ${score}`;
