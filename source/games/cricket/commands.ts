import type { CricketState } from '../../../machines/cricket/game.ts';
import type { CricketSetup } from '../../../machines/cricket/machine.ts';
import { define } from '../../commands/define.ts';
import { type GameCommands, gamesOption, rollsOption } from '../../commands/game-commands.ts';

export const cricketCommands: GameCommands<CricketSetup, CricketState> = {
  declare({ program, odds, simulate }) {
    define(
      program,
      [
        'cricket [NAME] [NAME]',
        'play a game of Dice Cricket',
        'cricket Asha Ben --rolls 4,6,out,lbw,2,out,bowled',
      ],
      async () => (await import('./run.ts')).runCricket,
    )
      .addOption(rollsOption('4,out,not-out'))
      .option('--save', 'enter the game in the top scores, and keep it for replay');
    define(
      odds,
      ['cricket', 'the runs of an innings, and the chance of a draw', 'odds cricket'],
      async () => (await import('./odds.ts')).oddsOfCricket,
    );
    define(
      simulate,
      ['cricket', 'games of Dice Cricket', 'simulate cricket --seed 1'],
      async () => (await import('./simulate.ts')).simulateCricketGames,
    ).addOption(gamesOption());
  },
  report: async (session, save, options) => (await import('./run.ts')).reportSaved(session, save, options),
};
