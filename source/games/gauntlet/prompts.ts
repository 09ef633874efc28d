import type { GauntletState } from '../../../machines/gauntlet/machine.ts';
import { type GauntletChoice, stand, throwAgain, walkOn } from '../../../machines/gauntlet/moves.ts';
import { fightOf, foeSide, heroSide, priceOf, winningFaces } from '../../../machines/gauntlet/rules.ts';
import type { Side } from '../../../machines/lists.ts';

/** A choice in a fight. The panel, the footer and the screen reader all read the same list. */
export interface Prompt {
  readonly choice: GauntletChoice;
  /** The first is the one that is shown. */
  readonly keys: readonly [string, ...string[]];
  readonly label: string;
  /** For the footer. */
  readonly short: string;
  readonly price?: number;
  /** How often a die thrown again wins the round. */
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
    // Space may be held down, so it never accepts a death.
    state.hasTag('deadly')
      ? { choice: stand, keys: ['enter'], label: 'let it stand, and die', short: 'die' }
      : { choice: stand, keys: [' ', 'enter'], label: 'let it stand', short: 'stand' },
  ];
  return prompts.filter(({ choice }) => state.can(choice));
}
