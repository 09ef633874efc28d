import { characters } from './characters/game.ts';
import { cricket } from './cricket/game.ts';
import { encounter } from './encounter/game.ts';
import { gauntlet } from './gauntlet/game.ts';
import { match } from './match/game.ts';
import type { Game } from './play/game.ts';
import { roller } from './roller/game.ts';

/** Once a game is added here, the type checker asks for its screens and commands under source/games. */
export const games = { cricket, match, roller, characters, encounter, gauntlet };

export type Kind = keyof typeof games;

export const allGames: readonly Game[] = Object.values(games);

export const gameNamed = (kind: string) => allGames.find((game) => game.kind === kind);
