import * as v from 'valibot';
import { pair, storedName, whole } from '../schemas.ts';

// What a finished game adds to the records. Results are kept in a cache, so their types come from schemas.

const batter = v.object({
  name: storedName,
  /** How the computer played this side. A person has none. */
  computer: v.optional(v.string()),
  runs: whole(0),
  sixes: whole(0),
});

const battingResult = v.object({
  type: v.literal('batting'),
  sides: pair(batter),
  /** Nothing for a draw. */
  winner: v.optional(v.picklist([0, 1])),
});

const runResult = v.object({
  type: v.literal('run'),
  name: storedName,
  gates: whole(1),
  gatesPassed: whole(0),
  /** Who ended the run. Nothing if it was completed. */
  fellTo: v.optional(v.string()),
  /** The date, if this was the hero's first attempt at that date's daily run. */
  day: v.optional(v.string()),
});

export const resultSchema = v.variant('type', [battingResult, runResult]);

/** Two sides bat, and one may win. */
export type BattingResult = v.InferOutput<typeof battingResult>;
/** One hero passes gates until the last, or until a fall. */
export type RunResult = v.InferOutput<typeof runResult>;
export type Result = BattingResult | RunResult;

/** A game's part in the records. Its type decides which tables the game gets. */
export type RecordsEntry<State> = Entry<State, BattingResult> | Entry<State, RunResult>;

interface Entry<State, Added extends Result> {
  readonly type: Added['type'];
  /** Of a finished game. Nothing if no person played it. */
  resultOf(state: State): Added | undefined;
}
