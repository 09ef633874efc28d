import type { CharactersState } from '../../../machines/characters/game.ts';
import type { CharactersSetup } from '../../../machines/characters/machine.ts';
import type { GameScreens } from '../../screens/game/game-view.ts';
import { CharactersGame } from './game.tsx';
import { charactersHelp } from './help.ts';
import { CharactersMenu, CharactersSetUp, charactersForm } from './menu.tsx';
import { Roster } from './roster.tsx';
import { charactersText } from './text.ts';

export const charactersScreens: GameScreens<CharactersSetup, CharactersState> = {
  text: charactersText,
  home: { key: 'n', origin: 'exam' },
  about: 'Roll the strength and skill of two characters, or browse the roster.',
  help: charactersHelp,
  Menu: CharactersMenu,
  pages: { roster: Roster },
  setUp: { form: charactersForm, Screen: CharactersSetUp },
  Screen: CharactersGame,
};
