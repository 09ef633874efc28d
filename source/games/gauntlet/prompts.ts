import type { GauntletState } from '../../../machines/gauntlet/machine.ts';
import { type GauntletChoice, stand, throwAgain, walkOn } from '../../../machines/gauntlet/moves.ts';
import { fightOf, foeSide, heroSide, priceOf, winningFaces } from '../../../machines/gauntlet/rules.ts';
import type { Side } from '../../../machines/lists.ts';

/** A prompt is one choice in a fight. The panel, the footer and the screen reader share them, so they agree. */
export interface Prompt {
  readonly choice: GauntletChoice;
  /** Any of these keys makes the choice, but only the first is shown. */
  readonly keys: readonly [string, ...string[]];
  readonly label: string;
  /** The footer uses this shorter wording. */
  readonly short: string;
  readonly price?: number;
  /** This says how often throwing the die again would win the round. */
  readonly odds?: string;
}

export function promptsAt(state: GauntletState): Prompt[] {
  if (state.can(walkOn))
    return [{ choice: walkOn, keys: [' ', 'enter'], label: 'walk on', short: 'walk on' }];
  if (!state.can(stand)) return [];
  const fight = fightOf(state.context);
  const terms = (side: Side) => ({
    price: priceOf(fight.foe),
    odds: `wins ${winningFaces(fight, side)} in 6`,
  });
  const prompts: Prompt[] = [
    {
      choice: throwAgain[heroSide],
      keys: ['m'],
      label: 'throw mine again',
      short: 'mine',
      ...terms(heroSide),
    },
    {
      choice: throwAgain[foeSide],
      keys: ['t'],
      label: 'throw theirs again',
      short: 'theirs',
      ...terms(foeSide),
    },
    // Space throws and Enter accepts a death, so that holding either key down never does both.
    state.hasTag('deadly')
      ? { choice: stand, keys: ['enter'], label: 'let it stand, and die', short: 'die' }
      : { choice: stand, keys: [' '], label: 'let it stand, throw on', short: 'stand' },
  ];
  return prompts.filter(({ choice }) => state.can(choice));
}
