import type { CharactersState } from '../../../machines/characters/game.ts';
import type { CharactersSetup } from '../../../machines/characters/machine.ts';
import { define } from '../../commands/define.ts';
import { type GameCommands, rollsOption } from '../../commands/game-commands.ts';

export const charactersCommands: GameCommands<CharactersSetup, CharactersState> = {
  declare({ program, odds }) {
    define(
      program,
      [
        'characters [NAME] [NAME]',
        'roll two characters, or list the roster',
        'characters Asha Ben --seed 7 --save',
      ],
      async () => (await import('./run.ts')).runCharacters,
    )
      .addOption(rollsOption('11,4,7,2'))
      .option('--save', 'add both to the roster');
    define(
      odds,
      ['attributes', 'each value of strength or skill', 'odds attributes'],
      async () => (await import('./odds.ts')).oddsOfAttributes,
    );
  },
  report: async (session) => (await import('./run.ts')).reportCharacters(session),
};
