import { numberedDice } from '../../../../machines/dice/numbered.ts';
import type { Draw } from '../../runs/program.ts';
import { type Choice, offersAll } from '../../runs/prompts/values.ts';

export const sizes = numberedDice.map(({ sides }) => sides.length);

export const dieSize: Choice = {
  options: sizes,
  usual: 6,
  words:
    /\bsides?\b|sided|\bfaces\b|\bd(?:4|6|12)\b|(?:which|what|choose|pick|select|type of|size|next|enter).*\b(?:dice?|die)\b|\b(?:dice|die) (?:size|type|choice)|^\W*(?:dice|die)\W*$/,
  unit: /\bside|\bface|sides|sided/,
  variable: /side|dice|die\b/,
};

export const offersEveryDie = (words: string) => offersAll(dieSize, words);

/** Whether a draw is certainly a die of that size. `random() * 5` is not, since it can be rounded to six faces. */
export const isExact = ({ kind, sides }: Draw) => kind === 'whole' || sizes.includes(sides);
