import type { MatchState } from '../../../machines/match/game.ts';
import type { MatchSetup } from '../../../machines/match/rules.ts';
import type { GameScreens } from '../../screens/game/game-view.ts';
import { matchForm } from './form.ts';
import { MatchGame } from './game.tsx';
import { bowlingHelp } from './help.ts';
import { MatchSetUp } from './set-up.tsx';
import { matchText } from './text.ts';

export const matchScreens: GameScreens<MatchSetup, MatchState> = {
  text: matchText,
  home: { key: 'm', origin: 'ours' },
  about: 'Bowl and bat in secret, against a friend or the computer.',
  help: bowlingHelp,
  setUp: { form: matchForm, Screen: MatchSetUp },
  Screen: MatchGame,
};
