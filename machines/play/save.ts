import type { RosterEdit } from '../roster/edits.ts';
import type { Slots, TableAfterGame } from '../scores/top-scores.ts';
import type { GamePlan } from './session.ts';

/** Which score file a game belongs to. Format 1 has only the first two fields. */
export interface ScoreFileNote {
  readonly path: string;
  readonly named: boolean;
  /** The way to it from the data folder. */
  readonly fromData?: string;
  /** What tells its folder from others, if that was there when the game ended. */
  readonly folder?: string;
}

/** Kept with a game that entered the table while another writer may have been at work. */
export interface UnconfirmedScore {
  readonly before: Slots;
  readonly left: TableAfterGame;
  /** The table that a stalled writer was about to write, if it is known. */
  readonly rival?: Slots;
  /** How many backups the score file had. A reset adds one. */
  readonly backups: number;
  /** When the game wrote the file, by the file's own clock. */
  readonly writtenAt: number;
  /** When to stop checking, by this machine's clock. */
  readonly until: number;
}

/** How far a game has got into the top scores. */
export interface ScoreEntry {
  /** The table that it left there. */
  readonly table?: TableAfterGame;
  /** The table that it was about to write, until that is confirmed. */
  readonly entering?: TableAfterGame;
  readonly doubt?: UnconfirmedScore;
}

/** What a saved game's file says. Its moves have not been checked until they are played. */
export interface Save extends GamePlan, ScoreEntry {
  readonly seed: number | null;
  /** The log, as words. */
  readonly events: string;
  readonly playedAt: string;
  /** Whether the result stands. One from real dice does not until the players leave it. */
  readonly over: boolean;
  /** What the game has changed in the roster, so that an undo can change it back. */
  readonly rosterEdits: readonly RosterEdit[];
  readonly scoreFile?: ScoreFileNote;
}

/** A game's file as we last saw it. Anything else found there is the work of another running copy. */
export interface SaveFile {
  readonly path: string;
  readonly text: string;
}

export interface SavedGame extends SaveFile {
  readonly save: Save;
}
