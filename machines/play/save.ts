import * as v from 'valibot';
import { seedLimits } from '../dice/stream.ts';
import { character, listOf, storedName, whole, within } from '../schemas.ts';
import { slotCount } from '../scores/top-scores.ts';
import type { GamePlan, Session } from './session.ts';

// Every later release must open what these schemas accept. A change of format needs a new version and a sample.

const scores = listOf(v.object({ name: storedName, score: whole(0) }));
const slots = v.pipe(
  scores,
  v.check(({ length }) => length === slotCount),
);
const table = v.object({ slots: scores, entered: scores });
const characters = listOf(character(0));

/** A save notes which score file its game belongs to. Format 1 has only the first two fields. */
const scoreFileNote = v.object({
  path: v.string(),
  named: v.boolean(),
  /** This is the score file's path relative to the data folder. */
  fromData: v.optional(v.string()),
  /** This identifies the score file's folder, if that folder existed when the game ended. */
  folder: v.optional(v.string()),
});

/** A game keeps this if another writer may have overwritten its score, so that the score can be put back. */
const unconfirmedScore = v.object({
  before: slots,
  left: table,
  /** If it is known, this is the table that a stalled writer was about to write. */
  rival: v.optional(slots),
  /** A reset adds a backup, so this count tells a reset of the score file from a lost score. */
  backups: whole(0),
  /** This time comes from the score file's own clock, which may differ from this machine's. */
  writtenAt: v.number(),
  /** Checking stops at this time, by this machine's clock. */
  until: v.number(),
});

/** Every game's save has these fields. Its moves are not checked until they are replayed. */
export const saveSchema = v.object({
  dice: v.picklist(['virtual', 'real']),
  seed: v.nullable(within(seedLimits)),
  /** The log of moves is stored as words with commas between them. */
  events: v.string(),
  playedAt: v.pipe(v.string(), v.isoTimestamp()),
  /** A game is over once its result is final. With real dice, that is when the players leave the result. */
  over: v.boolean(),
  /** The cup's name becomes part of a path, so it may hold nothing that leads to another folder. */
  fixture: v.optional(
    v.object({ cup: v.pipe(v.string(), v.regex(/^[\w-]+$/)), number: whole(1), replay: whole(0) }),
  ),
  /** The game's changes to the roster are saved, so that an undo can still revert them after a resume. */
  rosterEdits: v.optional(
    listOf(v.object({ moves: whole(0), stored: characters, replaced: characters })),
    [],
  ),
  scoreFile: v.optional(scoreFileNote),
  /** This is the table as the game left it. */
  table: v.optional(table),
  /** This is the table that the game was about to write. It is kept until the write is confirmed. */
  entering: v.optional(table),
  doubt: v.optional(unconfirmedScore),
});

export type ScoreFileNote = Readonly<v.InferOutput<typeof scoreFileNote>>;
export type UnconfirmedScore = Readonly<v.InferOutput<typeof unconfirmedScore>>;
export type Save = GamePlan & Readonly<v.InferOutput<typeof saveSchema>>;
/** These fields track a game's entry into the top scores, so that an interrupted entry can be finished. */
export type ScoreEntry = Pick<Save, 'table' | 'entering' | 'doubt'>;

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
