import type { GenericSchema } from 'valibot';

export interface PlayedGame<Result = unknown> {
  /** Every copy of a game has the same id, whatever its file is called, so that the game counts once. */
  readonly id: string;
  readonly kind: string;
  readonly dice: 'virtual' | 'real';
  /** The time is in milliseconds since 1970. */
  readonly time: number;
  /** This is the local date on which the game ended, such as 2027-03-09. */
  readonly date: string;
  readonly result: Result;
}

/** These are a game's own words and figures for its league table, its charts and its exported fields. */
export interface LeagueTerms {
  /** A score is counted in this unit, which is given in the singular and the plural. */
  readonly unit: readonly [one: string, many: string];
  /** A player's part in one game has this name, which is given in the singular and the plural. */
  readonly turn: readonly [one: string, many: string];
  /** Each bar of the histogram covers this many scores. */
  readonly bandWidth: number;
  /** Each of these names gets a column, in which the league adds up that count from every result. */
  readonly counts: readonly string[];
  /** The screen's help has this sentence, for a count whose name does not explain it. */
  readonly help?: string;
}

/** A tally turns a game's finished plays into its table of records. `leagueTally` makes the usual kind. */
export interface Tally<State, Result = unknown, Table = unknown> {
  /** The result is `undefined` for a game that does not count, such as one that no person played. */
  resultOf(finished: State): Result | undefined;
  /** The games come oldest first, and there may be none. */
  tableOf(games: readonly PlayedGame<Result>[]): Table;
  /** Results and tables are cached on disk, and these schemas check them when they are read back. */
  readonly resultSchema: GenericSchema<unknown, Result>;
  readonly tableSchema: GenericSchema<unknown, Table>;
  /** Games that cannot fairly be compared with the rest go in a second table, which has this `kind`. */
  readonly apart?: { readonly kind: string; includes(finished: State): boolean };
  personalBest?(table: Table, name: string): number | undefined;
  /** Shared code can show a league. Any other table needs a view, listed in source/games/records.ts. */
  readonly league?: LeagueTerms;
}
