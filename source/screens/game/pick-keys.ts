import type { Die } from '../../../machines/dice/die.ts';
import { at, clampIndex } from '../../../machines/lists.ts';
import { sideKeys } from '../../components/bindings.ts';
import type { GameView } from './game-view.ts';

/** ← and → move along a row of dice, and stop at its ends. */
export const pickKeys = ({ play }: GameView, dice: readonly Die[], inHand: Die, meaning: string) =>
  sideKeys(meaning, (by) =>
    play?.send({ type: 'PICK', die: at(dice, clampIndex(dice.indexOf(inHand) + by, dice.length - 1)) }),
  );
