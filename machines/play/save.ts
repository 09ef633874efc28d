import type { RosterEdit } from '../roster/edits.ts';
import type { TableAfterGame } from '../scores/top-scores.ts';
import type { Plan } from './session.ts';

/** What a saved game's file says. Its moves have not been checked until they are played. */
export interface Save extends Plan {
  readonly seed: number | null;
  /** The log, as words. */
  readonly events: string;
  readonly playedAt: string;
  /** Whether the result stands. One from real dice does not until the players leave it. */
  readonly over: boolean;
  /** What the game has changed in the roster, so that an undo can change it back. */
  readonly rosterEdits: readonly RosterEdit[];
  /** The score file that the game belongs to, and the table that it left there. */
  readonly scoreFile?: { readonly path: string; readonly named: boolean };
  readonly table?: TableAfterGame;
}

/** A game's file as we last saw it. Anything else found there is the work of another running copy. */
export interface SaveFile {
  readonly path: string;
  readonly text: string;
}

export interface SavedGame extends SaveFile {
  readonly save: Save;
}
