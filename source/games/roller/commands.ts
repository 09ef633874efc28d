import { type Limits, withCommas } from '../../../machines/input.ts';
import type { RollerState } from '../../../machines/roller/game.ts';
import { define, whole } from '../../commands/define.ts';
import { type GameCommands, rollsOption } from '../../commands/game-commands.ts';

const timesLimits: Limits = { what: '--times', min: 1, max: 1_000_000 };

export const rollerCommands: GameCommands<undefined, RollerState> = {
  declare({ program }) {
    define(
      program,
      ['roll <SIDES>', 'throw a 4, 6 or 12 sided die', 'roll 6 --times 3'],
      async () => (await import('./run.ts')).roll,
    )
      .option('--times <N>', `how often: up to ${withCommas(timesLimits.max)}`, whole(timesLimits))
      .addOption(rollsOption('3,6,1'));
  },
  report: () => Promise.reject(new Error('the roller is never saved')),
};
