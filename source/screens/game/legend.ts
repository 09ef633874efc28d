import { type Die, distinctSides, isNumbered, type Roll } from '../../../machines/dice/die.ts';
import { legendOf } from '../../../machines/dice/legend.ts';

/** Few people own dice with special faces, so those come with a legend for an ordinary one. */
export const hasLegend = (die: Die) => !isNumbered(die);
export const hasUnusedPips = ({ sides }: Die) => sides.length < 6;

export const legendSize = { width: 22, height: 7 };
export const legendHeight = (die: Die) => 1 + distinctSides(die).length + (hasUnusedPips(die) ? 1 : 0);

export const keyFor = ({ face }: Roll) => String(face).charAt(0).toLowerCase();

export function legendInWords(die: Die): string {
  const faces = legendOf(die).map(
    ({ roll, pips }) => `${pips.join(' or ')} is ${roll.face}, key ${keyFor(roll)}`,
  );
  return `On an ordinary die, ${faces.join('; ')}.${hasUnusedPips(die) ? ' Roll a 5 or 6 again.' : ''}`;
}

export const aboutRealDice = 'With real dice, enter what came up; u takes the last entry back.';
