import type { EncounterState } from '../../../machines/encounter/game.ts';
import type { EncounterSetup } from '../../../machines/encounter/rules.ts';
import type { GameScreens } from '../../screens/game/game-view.ts';
import { encounterForm } from './form.ts';
import { EncounterGame } from './game.tsx';
import { encounterHelp } from './help.ts';
import { EncounterMenu, EncounterSetUp } from './menu.tsx';
import { encounterText } from './text.ts';

export const encounterScreens: GameScreens<EncounterSetup, EncounterState> = {
  text: encounterText,
  home: { key: 'e', origin: 'exam' },
  about: 'Two characters fight, with the working and the exact odds shown.',
  help: encounterHelp,
  Menu: EncounterMenu,
  setUp: { form: encounterForm, Screen: EncounterSetUp },
  Screen: EncounterGame,
};
