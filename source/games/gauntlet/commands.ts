import type { GauntletState } from '../../../machines/gauntlet/machine.ts';
import type { GauntletSetup } from '../../../machines/gauntlet/rules.ts';
import { define } from '../../commands/define.ts';
import type { GameCommands } from '../../commands/game-commands.ts';

const daily = ['--daily', "today's run, in place of --seed"] as const;

export const gauntletCommands: GameCommands<GauntletSetup, GauntletState> = {
  declare({ program, odds }) {
    define(
      program,
      ['gauntlet [NAME]', 'run the Gauntlet with perfect play', 'gauntlet Asha --seed 2'],
      async () => (await import('./run.ts')).runGauntlet,
    )
      .option(...daily)
      .option('--save', 'keep the run for replay');
    define(
      odds,
      ['gauntlet', "a road, and each recruit's chance with perfect play", 'odds gauntlet --daily'],
      async () => (await import('./odds.ts')).oddsOfGauntlet,
    ).option(...daily);
  },
  report: async (session) => (await import('./run.ts')).reportGauntlet(session),
};
