import { d4, d12 } from '../dice/numbered.ts';
import { attributeFrom } from './rules.ts';

const outcomes = d12.sides.flatMap((top) => d4.sides.map((bottom) => attributeFrom(top.face, bottom.face)));

/** Every pair of a d12 throw and a d4 throw is equally likely, so chances are counted out of this number. */
export const allWays = outcomes.length;

export const attributeOdds = [...new Set(outcomes)]
  .sort((one, other) => one - other)
  .map((value) => {
    const ways = outcomes.filter((outcome) => outcome === value).length;
    return { value, ways, chance: ways / allWays };
  });

export const chanceOfAttributeAtLeast = (value: number) =>
  outcomes.filter((outcome) => outcome >= value).length / allWays;
