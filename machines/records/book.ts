import * as v from 'valibot';
import { sameName } from '../names.ts';
import { whole } from '../schemas.ts';
import { batterSchema, leagueOf } from './batting.ts';
import { groupBy, latest, type PlayedGame } from './played.ts';
import type { BattingResult, RunResult } from './result.ts';
import { runsOf, runsSchema } from './runs.ts';

/** Each table is under the kind of its game. A game that nobody has finished has none. */
const records = v.object({
  games: whole(0),
  leagues: v.record(v.string(), v.array(batterSchema)),
  runs: v.record(v.string(), runsSchema),
});

const passedOver = v.object({ path: v.string(), message: v.string() });

/** The records of all games and of each kind of dice, with the saves that could not be counted. */
export const bookSchema = v.object({
  all: records,
  virtual: records,
  real: records,
  damaged: v.array(passedOver),
});

export type Records = v.InferOutput<typeof records>;
export type SkippedSave = v.InferOutput<typeof passedOver>;
export type RecordBook = v.InferOutput<typeof bookSchema>;

export const diceFilters = ['all', 'virtual', 'real'] as const;
export type DiceFilter = (typeof diceFilters)[number];

/** Oldest first, with a copied game once. */
export const inOrderPlayed = (games: readonly PlayedGame[]) =>
  [...new Map(games.map((game) => [game.id, game])).values()].sort(
    (one, other) => one.time - other.time || (one.id < other.id ? -1 : 1),
  );

const isBatting = (game: PlayedGame): game is PlayedGame<BattingResult> => game.result.type === 'batting';
const isRun = (game: PlayedGame): game is PlayedGame<RunResult> => game.result.type === 'run';

function byKind<Game extends PlayedGame, Table>(games: readonly Game[], tally: (games: Game[]) => Table) {
  const groups = groupBy(games, ({ kind }) => kind);
  return Object.fromEntries(groups.map((group) => [latest(group).kind, tally(group)]));
}

/** Tallies games that are in the order played. */
export function recordsOf(played: readonly PlayedGame[], filter: DiceFilter): Records {
  const games = played.filter(({ dice }) => filter === 'all' || dice === filter);
  return {
    games: games.length,
    leagues: byKind(games.filter(isBatting), leagueOf),
    runs: byKind(games.filter(isRun), runsOf),
  };
}

export const leagueIn = ({ leagues }: Records, kind: string) => leagues[kind] ?? [];
export const runsIn = ({ runs }: Records, kind: string) => runs[kind] ?? { heroes: [], fallen: [] };

/** Nothing for a player who has not finished a game of this kind. */
export const bestInnings = ({ all }: RecordBook, kind: string, player: string) =>
  leagueIn(all, kind).find(({ name }) => sameName(name, player))?.best;
