import type { GauntletState } from '../../../machines/gauntlet/machine.ts';
import type { GauntletSetup } from '../../../machines/gauntlet/rules.ts';
import type { GameView } from '../../screens/game/game-view.ts';

export type GauntletView = GameView<GauntletSetup, GauntletState>;
