import { d4, d12 } from '../dice/numbered.ts';
import { attributeFrom } from './rules.ts';

const outcomes = d12.sides.flatMap((top) => d4.sides.map((bottom) => attributeFrom(top.face, bottom.face)));

/** The number of equally likely pairs of throws. */
export const allWays = outcomes.length;

export const attributeOdds = [...new Set(outcomes)]
  .sort((one, other) => one - other)
  .map((value) => {
    const ways = outcomes.filter((outcome) => outcome === value).length;
    return { value, ways, chance: ways / allWays };
  });

export const chanceOfAttributeAtLeast = (value: number) =>
  outcomes.filter((outcome) => outcome >= value).length / allWays;
