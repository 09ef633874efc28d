import { type Command, Option } from 'commander';
import type { MatchState } from '../../../machines/match/game.ts';
import {
  commandBowlingFormat,
  defaultFormat,
  type MatchSetup,
  oversLimits,
  wicketsLimits,
} from '../../../machines/match/rules.ts';
import { define, whole } from '../../commands/define.ts';
import { type GameCommands, rollsOption } from '../../commands/game-commands.ts';

const withFormat = (command: Command) =>
  command
    .option('--overs <N>', 'overs a side: 1 to 20', whole(oversLimits), defaultFormat.overs)
    .option('--wickets <N>', 'wickets a side: 1 to 10', whole(wicketsLimits), defaultFormat.wickets)
    .addOption(
      new Option(
        '--bowling',
        'the bowler picks each ball too: 2 overs and 2 wickets by default, and up to 5 overs',
      ).implies({
        overs: commandBowlingFormat.overs,
        wickets: commandBowlingFormat.wickets,
      }),
    )
    .option('--handicap <SIDE:N>', 'with --bowling, extra wickets for one side, such as second:2')
    .option('--head-start <SIDE:N>', 'with --bowling, runs that one side starts with, such as first:6');

export const matchCommands: GameCommands<MatchSetup, MatchState> = {
  declare({ program, odds }) {
    withFormat(
      define(
        program,
        [
          'match [NAME] [NAME]',
          'play a limited-overs match',
          'match Asha Ben --overs 2 --play steady,perfect',
        ],
        async () => (await import('./run.ts')).runMatch,
      ),
    )
      .option(
        '--play <HOW,HOW>',
        'how each side picks its shots, steady or perfect; with --bowling, rookie, captain, veteran, mystery or perfect; --rolls names its own',
        'perfect,perfect',
      )
      .addOption(rollsOption('4,slog:6,block:1, or with --bowling yorker/slog:0'))
      .option('--save', 'keep the match for replay');
    withFormat(
      define(
        odds,
        ['match', "the first side's chance, both playing perfectly", 'odds match --overs 20 --wickets 10'],
        async () => (await import('./odds.ts')).oddsOfMatch,
      ),
    );
  },
  report: async (session) => (await import('./run.ts')).reportMatch(session),
};
