import type { FileProblem } from '../file-problem.ts';
import type { Character } from '../roster/character.ts';
import type { RosterEdit } from '../roster/edits.ts';
import { holds, withCharacters } from '../roster/roster.ts';
import type { TableAfterGame } from '../scores/top-scores.ts';
import type { SaveFile } from './save.ts';
import { isFinished, type Session } from './session.ts';

// What the recorder knows of its game, and the questions that its statechart asks of that.

/** What a save is to say. */
export interface Draft {
  readonly session: Session;
  readonly rosterEdits: readonly RosterEdit[];
  readonly over: boolean;
}

/** A game on its way into the top scores. */
export interface FinishedGame {
  readonly session: Session;
  readonly file?: SaveFile;
  /** From then on the save keeps its scores safe. */
  readonly isSavedAsOver: boolean;
}

/** Characters to store, as they stood after this many moves. Play may go on while the roster is busy. */
export interface StoreRequest {
  readonly characters: readonly Character[];
  readonly moves: number;
  /** The stored characters that the player has agreed to replace. */
  readonly mayReplace: readonly Character[];
}

export interface GameRecord {
  readonly session: Session;
  readonly file?: SaveFile;
  /** The last draft that was written, or that failed to be. */
  readonly lastDraft: Draft;
  /** Whether the players have seen the last move, and whether they have left the game. */
  readonly isShown: boolean;
  readonly isLeft: boolean;
  /** A command's game stands as it is, and its characters are always stored. */
  readonly isFromCommand: boolean;

  readonly rosterEdits: readonly RosterEdit[];
  /** The first may be being written. */
  readonly storeRequests: readonly StoreRequest[];
  /** Edits whose moves have been undone, newest first, until they are taken back or that fails. */
  readonly editsToTakeBack: readonly RosterEdit[];
  /** Set if a namesake needed a yes after the players had left. */
  readonly couldNotAsk?: boolean;

  /** What the game did to the top scores, once it has. */
  readonly table?: TableAfterGame;
  readonly saveProblem?: FileProblem;
  readonly rosterProblem?: FileProblem;
  readonly finishProblem?: FileProblem;
}

export const charactersOf = ({ game, state }: Session) => game.roster?.characters(state) ?? [];

export const storeRequest = (session: Session, mayReplace: readonly Character[] = []): StoreRequest => ({
  characters: charactersOf(session),
  moves: session.log.length,
  mayReplace,
});

/** Each character that this game has stored, as it last stored it. */
export const storedSoFar = ({ rosterEdits }: GameRecord) =>
  rosterEdits.reduce<readonly Character[]>((all, { stored }) => withCharacters(all, stored), []);

export function isStored(record: GameRecord): boolean {
  const characters = charactersOf(record.session);
  return characters.length > 0 && characters.every((each) => holds(storedSoFar(record), each));
}

export const mustStore = (record: GameRecord) =>
  record.session.game.roster?.storesItself === true &&
  charactersOf(record.session).length > 0 &&
  !isStored(record);

export const undoneEdits = (edits: readonly RosterEdit[], session: Session) =>
  edits.filter(({ moves }) => moves > session.log.length).reverse();

export const hasRosterWork = ({ storeRequests, editsToTakeBack }: GameRecord) =>
  storeRequests.length + editsToTakeBack.length > 0;

/**
 * With real dice a result can still be undone, so it stands only once it is left. A game whose new characters
 * could not be stored stays unfinished, and stores them when it is resumed.
 */
function resultStands(record: GameRecord): boolean {
  const { session, isFromCommand, isLeft, rosterProblem, couldNotAsk } = record;
  if (isFromCommand) return !hasRosterWork(record);
  if (!isFinished(session)) return false;
  if (session.game.roster?.storesItself)
    return isLeft && !hasRosterWork(record) && !rosterProblem && !couldNotAsk;
  return isLeft || session.dice === 'virtual';
}

export const draftOf = (record: GameRecord): Draft => ({
  session: record.session,
  rosterEdits: record.rosterEdits,
  over: resultStands(record),
});

export function needsSaving(record: GameRecord): boolean {
  const { session, rosterEdits, lastDraft } = record;
  const isAsWritten =
    lastDraft.session === session &&
    lastDraft.rosterEdits === rosterEdits &&
    lastDraft.over === resultStands(record);
  return session.game.setupSchema !== undefined && !isAsWritten;
}

/** Whether the players have left, and nothing more can come from the roster. */
export const isWrappingUp = (record: GameRecord) => record.isLeft && !hasRosterWork(record);

/** Scores go in as soon as the last die is at rest. Any other game is filed when it is left. */
export const canFinish = (record: GameRecord) =>
  resultStands(record) &&
  (isWrappingUp(record) || (record.isShown && record.session.game.topScores !== undefined));

export const finishedGameOf = ({ session, file, saveProblem }: GameRecord): FinishedGame => ({
  session,
  file,
  isSavedAsOver: saveProblem === undefined,
});
