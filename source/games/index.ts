import type { games, Kind } from '../../machines/games.ts';
import { entryFor } from '../../machines/lists.ts';
import type { Game } from '../../machines/play/game.ts';
import type { GameScreens } from '../screens/game/game-view.ts';
import { charactersScreens } from './characters/index.ts';
import { cricketScreens } from './cricket/index.ts';
import { encounterScreens } from './encounter/index.ts';
import { gauntletScreens } from './gauntlet/index.ts';
import { matchScreens } from './match/index.ts';
import { rollerScreens } from './roller/index.ts';

type ScreensOf<G> = G extends Game<infer Setup, infer State> ? GameScreens<Setup, State> : never;

const screens: { readonly [K in Kind]: ScreensOf<(typeof games)[K]> } = {
  cricket: cricketScreens,
  match: matchScreens,
  roller: rollerScreens,
  characters: charactersScreens,
  encounter: encounterScreens,
  gauntlet: gauntletScreens,
};

export const screensOf = ({ kind }: Game) => entryFor<GameScreens>(screens, kind);
