import type { RosterEdit } from '../roster/edits.ts';
import type { Slots, TableAfterGame } from '../scores/top-scores.ts';
import type { GamePlan, Session } from './session.ts';

/** A save notes which score file its game belongs to. Format 1 has only the first two fields. */
export interface ScoreFileNote {
  readonly path: string;
  readonly named: boolean;
  /** This is the score file's path relative to the data folder. */
  readonly fromData?: string;
  /** This identifies the score file's folder, if that folder existed when the game ended. */
  readonly folder?: string;
}

/** A game keeps this if another writer may have overwritten its score, so that the score can be put back. */
export interface UnconfirmedScore {
  readonly before: Slots;
  readonly left: TableAfterGame;
  /** If it is known, this is the table that a stalled writer was about to write. */
  readonly rival?: Slots;
  /** A reset adds a backup, so this count tells a reset of the score file from a lost score. */
  readonly backups: number;
  /** This time comes from the score file's own clock, which may differ from this machine's. */
  readonly writtenAt: number;
  /** Checking stops at this time, by this machine's clock. */
  readonly until: number;
}

/** These fields track a game's entry into the top scores, so that an interrupted entry can be finished. */
export interface ScoreEntry {
  /** This is the table as the game left it. */
  readonly table?: TableAfterGame;
  /** This is the table that the game was about to write. It is kept until the write is confirmed. */
  readonly entering?: TableAfterGame;
  readonly doubt?: UnconfirmedScore;
}

/** A save is the contents of a saved game's file. Its moves are not checked until they are replayed. */
export interface Save extends GamePlan, ScoreEntry {
  readonly seed: number | null;
  /** The log of moves is stored as words with commas between them. */
  readonly events: string;
  readonly playedAt: string;
  /** A game is over once its result is final. With real dice, that is when the players leave the result. */
  readonly over: boolean;
  /** The game's changes to the roster are saved, so that an undo can still revert them after a resume. */
  readonly rosterEdits: readonly RosterEdit[];
  readonly scoreFile?: ScoreFileNote;
}

/** This is the file as it was last seen. If the text on disk differs, another running copy has changed it. */
export interface SaveFile {
  readonly path: string;
  readonly text: string;
}

export interface SavedGame extends SaveFile {
  readonly save: Save;
}

/** A game that is resumed comes with its save, which it goes on writing. */
export interface GameToPlay {
  readonly session: Session;
  readonly resumed?: SavedGame;
}
