import * as v from 'valibot';
import { allGames } from '../games.ts';
import type { Game } from '../play/game.ts';
import { whole } from '../schemas.ts';
import type { PlayedGame } from './tally.ts';

export const recordedGames = allGames.flatMap(({ kind, records: tally }) =>
  tally ? [{ kind, tally }, ...(tally.apart ? [{ kind: tally.apart.kind, tally }] : [])] : [],
);

export const playedSchema: v.GenericSchema<unknown, PlayedGame> = v.variant(
  'kind',
  recordedGames.map(({ kind, tally }) =>
    v.object({
      id: v.string(),
      kind: v.literal(kind),
      dice: v.picklist(['virtual', 'real']),
      time: v.number(),
      date: v.string(),
      result: tally.resultSchema,
    }),
  ),
);

const records = v.object({
  games: whole(0),
  tables: v.object(Object.fromEntries(recordedGames.map(({ kind, tally }) => [kind, tally.tableSchema]))),
});

const skippedSave = v.object({ path: v.string(), message: v.string() });

/** The book holds the records under every dice filter, so that the screen can switch without counting again. */
export const bookSchema = v.object({
  all: records,
  virtual: records,
  real: records,
  damaged: v.array(skippedSave),
});

export type Records = v.InferOutput<typeof records>;
export type SkippedSave = v.InferOutput<typeof skippedSave>;
export type RecordBook = v.InferOutput<typeof bookSchema>;

export const diceFilters = ['all', 'virtual', 'real'] as const;
export type DiceFilter = (typeof diceFilters)[number];

/** The oldest game comes first, and a game whose file was copied is listed once. */
export const inOrderPlayed = (games: readonly PlayedGame[]) =>
  [...new Map(games.map((game) => [game.id, game])).values()].sort(
    (one, other) => one.time - other.time || (one.id < other.id ? -1 : 1),
  );

/** The games must be in the order played, since form and streaks depend on it. */
export function recordsOf(played: readonly PlayedGame[], filter: DiceFilter): Records {
  const games = played.filter(({ dice }) => filter === 'all' || dice === filter);
  const tables = recordedGames.map(({ kind, tally }) => [
    kind,
    tally.tableOf(games.filter((game) => game.kind === kind)),
  ]);
  return { games: games.length, tables: Object.fromEntries(tables) };
}

/** The best is `undefined` for a player who has not finished this game, or if the game keeps no bests. */
export const personalBest = ({ all }: RecordBook, { kind, records }: Game, name: string) =>
  records?.personalBest?.(all.tables[kind], name);
