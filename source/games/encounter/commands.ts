import { Option } from 'commander';
import type { EncounterState } from '../../../machines/encounter/game.ts';
import type { EncounterSetup } from '../../../machines/encounter/rules.ts';
import { define } from '../../commands/define.ts';
import { type GameCommands, gamesOption, rollsOption } from '../../commands/game-commands.ts';

const suddenDeath = () =>
  new Option('--sudden-death', "the strength modifier is at least the round's number");

export const encounterCommands: GameCommands<EncounterSetup, EncounterState> = {
  declare({ program, odds, simulate }) {
    define(
      program,
      [
        'encounter <A> <B>',
        'fight: each is Asha:22/14, 22/14 or a stored name',
        'encounter Asha:22/14 Ben:10/11 --rolls 6,2',
      ],
      async () => (await import('./run.ts')).runEncounter,
    )
      .option('--rounds <N|all>', 'how many rounds; all stops at a death or a stalemate (default: 1)')
      .addOption(suddenDeath())
      .addOption(rollsOption('6,2'))
      .option('--save', 'update both stored characters, and keep the encounter for replay');
    define(
      odds,
      ['encounter <A> <B>', 'each way that an encounter can end', 'odds encounter 22/14 10/11'],
      async () => (await import('./odds.ts')).oddsOfEncounter,
    ).addOption(suddenDeath());
    define(
      simulate,
      ['encounter <A> <B>', 'encounters, each to its end', 'simulate encounter 22/14 10/11'],
      async () => (await import('./simulate.ts')).simulateEncounterGames,
    )
      .addOption(gamesOption())
      .addOption(suddenDeath());
  },
  report: async (session) => (await import('./run.ts')).reportEncounter(session),
};
