import { range } from '../lists.ts';
import { type Die, distinctSides, type Roll } from './die.ts';

/**
 * Maps an ordinary die's pips to this die's faces. A number keeps its own face where it can, and the rest go
 * in order.
 */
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
