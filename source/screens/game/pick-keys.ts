import type { Die } from '../../../machines/dice/die.ts';
import { at, clampIndex } from '../../../machines/lists.ts';
import type { Binding } from '../../components/bindings.ts';
import type { GameView } from './game-view.ts';

/** ← and → move along a row of dice, and stop at its ends. */
export const pickKeys = (
  { play }: GameView,
  dice: readonly Die[],
  inHand: Die,
  meaning: string,
): Binding => ({
  keys: ['left', 'right'],
  shows: ['←→', meaning],
  run({ name }) {
    const index = dice.indexOf(inHand) + (name === 'left' ? -1 : 1);
    play?.send({ type: 'PICK', die: at(dice, clampIndex(index, dice.length - 1)) });
  },
});
