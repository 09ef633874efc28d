import { type Die, distinctSides, type Roll } from '../../../machines/dice/die.ts';
import { range } from '../../../machines/lists.ts';

export const keyFor = ({ face }: Roll) => String(face).charAt(0).toLowerCase();

/** How an ordinary die stands in. A pip keeps its own number where it can, and the rest go in order. */
export function legendOf(die: Die): { roll: Roll; pips: number[] }[] {
  const pips = range(die.sides.length, 1);
  const own = pips.map((pip) => die.sides.find(({ face }) => face === pip));
  const spare = die.sides.filter((side) => !own.includes(side));
  const sides = own.map((side) => side ?? spare.shift());
  return distinctSides(die).map((roll) => ({
    roll,
    pips: pips.filter((pip) => sides[pip - 1]?.face === roll.face),
  }));
}
