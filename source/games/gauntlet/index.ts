import type { GauntletState } from '../../../machines/gauntlet/machine.ts';
import type { GauntletSetup } from '../../../machines/gauntlet/rules.ts';
import type { GameScreens } from '../../screens/game/game-view.ts';
import { dailyEntry } from './daily-entry.ts';
import { gauntletForm } from './form.ts';
import { GauntletGame } from './game.tsx';
import { gauntletHelp } from './help.ts';
import { GauntletMenu, GauntletSetUp } from './menu.tsx';
import { gauntletText } from './text.ts';

export const gauntletScreens: GameScreens<GauntletSetup, GauntletState> = {
  text: gauntletText,
  home: { key: 'g', origin: 'ours', daily: dailyEntry },
  about: 'One hero against five gates, where every choice counts. There is a new run each day.',
  help: gauntletHelp,
  Menu: GauntletMenu,
  setUp: { form: gauntletForm, Screen: GauntletSetUp },
  Screen: GauntletGame,
};
