import type { RollerState } from '../../../machines/roller/game.ts';
import type { GameScreens } from '../../screens/game/game-view.ts';
import { RollerGame } from './game.tsx';
import { rollerHelp } from './help.ts';
import { rollerText } from './text.ts';

export const rollerScreens: GameScreens<undefined, RollerState> = {
  text: rollerText,
  home: { key: 'o', origin: 'exam' },
  about: 'Throw a 4, 6 or 12 sided die, and watch the histogram fill.',
  help: rollerHelp,
  Screen: RollerGame,
};
