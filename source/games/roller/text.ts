import { dieThatRolled, type NumberRoll, reportThrow } from '../../../machines/dice/numbered.ts';
import { toArray } from '../../../machines/history.ts';
import type { RollerState } from '../../../machines/roller/game.ts';
import type { GameText } from '../../text/game-text.ts';

export const reportOf = (roll: NumberRoll) => reportThrow(dieThatRolled(roll).sides.length, roll.face);

/** The roller has no sides and no result. */
export const rollerText: GameText<undefined, RollerState> = {
  title: 'Roll a die',
  who: () => '',
  narrate: ({ state }) => ({ cells: toArray(state.context.throws, 1).map(reportOf) }),
  standing: () => [],
  result: () => '',
};
