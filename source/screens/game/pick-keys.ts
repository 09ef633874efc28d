import type { Die } from '../../../machines/dice/die.ts';
import { at, clampIndex } from '../../../machines/lists.ts';
import type { Binding } from '../../components/bindings.ts';
import type { Stage } from './stage.ts';

/** ← and → move along a row of dice, and stop at its ends. */
export function pickKeys({ play }: Stage, dice: readonly Die[], inHand: Die, meaning: string): Binding {
  const pick = (key: string) => {
    const index = dice.indexOf(inHand) + (key === 'leftArrow' ? -1 : 1);
    play?.send({ type: 'PICK', die: at(dice, clampIndex(index, dice.length - 1)) });
  };
  return { keys: ['leftArrow', 'rightArrow'], shows: ['←→', meaning], run: pick };
}
