import type { CricketState } from '../../../machines/cricket/game.ts';
import type { CricketSetup } from '../../../machines/cricket/machine.ts';
import type { GameScreens } from '../../screens/game/game-view.ts';
import { CricketGame } from './game.tsx';
import { cricketHelp } from './help.ts';
import { CricketMenu, CricketSetUp, cricketForm } from './menu.tsx';
import { cricketText } from './text.ts';
import { DisplayTopScores, LoadTopScores } from './top-scores.tsx';

export const cricketScreens: GameScreens<CricketSetup, CricketState> = {
  text: cricketText,
  home: { key: 'd', origin: 'exam' },
  about: 'The classic for two players: bat until you are out, and make the top scores.',
  help: cricketHelp,
  Menu: CricketMenu,
  pages: { load: LoadTopScores, display: DisplayTopScores },
  setUp: { form: cricketForm, Screen: CricketSetUp },
  Screen: CricketGame,
};
