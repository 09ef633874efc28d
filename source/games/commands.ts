import type { games, Kind } from '../../machines/games.ts';
import { entryFor } from '../../machines/lists.ts';
import type { Game } from '../../machines/play/game.ts';
import type { GameCommands } from '../commands/game-commands.ts';
import { charactersCommands } from './characters/commands.ts';
import { cricketCommands } from './cricket/commands.ts';
import { encounterCommands } from './encounter/commands.ts';
import { gauntletCommands } from './gauntlet/commands.ts';
import { matchCommands } from './match/commands.ts';
import { rollerCommands } from './roller/commands.ts';

type CommandsOf<G> = G extends Game<infer Setup, infer State> ? GameCommands<Setup, State> : never;

/** Commands are listed apart from screens, so that running one never loads Ink. `--help` uses this order. */
const commands: { readonly [K in Kind]: CommandsOf<(typeof games)[K]> } = {
  roller: rollerCommands,
  cricket: cricketCommands,
  characters: charactersCommands,
  encounter: encounterCommands,
  match: matchCommands,
  gauntlet: gauntletCommands,
};

export const allCommands: readonly GameCommands[] = Object.values(commands);
export const commandsOf = ({ kind }: Game): GameCommands => entryFor<GameCommands>(commands, kind);
