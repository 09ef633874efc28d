import type { FileProblem } from '../file-problem.ts';
import type { Character } from '../roster/character.ts';
import type { RosterEdit } from '../roster/edits.ts';
import { holds, withCharacters } from '../roster/roster.ts';
import type { TableAfterGame } from '../scores/top-scores.ts';
import type { SaveFile } from './save.ts';
import { isFinished, type Session } from './session.ts';

// A recording is the recorder's context. The functions here are the guards and inputs that depend on it.

/** A draft holds what the next write of the save should contain. */
export interface SaveDraft {
  readonly session: Session;
  readonly rosterEdits: readonly RosterEdit[];
  readonly over: boolean;
}

export interface FinishedGame {
  readonly session: Session;
  readonly file?: SaveFile;
  /** Once the save is marked as over, its scores can be recovered from it if writing the top scores fails. */
  readonly isSavedAsOver: boolean;
}

/** A request keeps the characters as they were after `moves` moves, since play goes on while the roster is busy. */
export interface StoreRequest {
  readonly characters: readonly Character[];
  readonly moves: number;
  /** The player has agreed to replace these stored characters. */
  readonly mayReplace: readonly Character[];
}

export interface Recording {
  readonly session: Session;
  readonly file?: SaveFile;
  /** A draft is kept here even if its write failed, so that the same write is not retried in a loop. */
  readonly lastDraft: SaveDraft;
  /** `isShown` means that the players have seen the last move, and `isLeft` that they have left the game. */
  readonly isShown: boolean;
  readonly isLeft: boolean;
  /** A command's game cannot be undone, so its result is final and its characters are always stored. */
  readonly isFromCommand: boolean;

  readonly rosterEdits: readonly RosterEdit[];
  /** A request stays in this queue until its write has ended. */
  readonly storeRequests: readonly StoreRequest[];
  /** These edits belong to moves that were undone. They wait here, newest first, to be reverted in the roster. */
  readonly editsToTakeBack: readonly RosterEdit[];
  /** This is true if replacing a character needed confirming after the players had already left. */
  readonly couldNotAsk?: boolean;

  /** The table is `undefined` until the game's scores have been offered to the top scores. */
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

/** A character that was stored more than once is listed only in its latest form. */
export const storedSoFar = ({ rosterEdits }: Recording) =>
  rosterEdits.reduce<readonly Character[]>((all, { stored }) => withCharacters(all, stored), []);

export function isStored(recording: Recording): boolean {
  const characters = charactersOf(recording.session);
  return characters.length > 0 && characters.every((each) => holds(storedSoFar(recording), each));
}

export const mustStore = (recording: Recording) =>
  recording.session.game.roster?.storesItself === true &&
  charactersOf(recording.session).length > 0 &&
  !isStored(recording);

export const undoneEdits = (edits: readonly RosterEdit[], session: Session) =>
  edits.filter(({ moves }) => moves > session.log.length).reverse();

export const hasRosterWork = ({ storeRequests, editsToTakeBack }: Recording) =>
  storeRequests.length + editsToTakeBack.length > 0;

/**
 * With real dice a result can still be undone, so it is final only once the players leave. A game whose new characters
 * could not be stored stays unfinished, so that it stores them when it is resumed.
 */
function resultStands(recording: Recording): boolean {
  const { session, isFromCommand, isLeft, rosterProblem, couldNotAsk } = recording;
  if (isFromCommand) return !hasRosterWork(recording);
  if (!isFinished(session)) return false;
  if (session.game.roster?.storesItself)
    return isLeft && !hasRosterWork(recording) && !rosterProblem && !couldNotAsk;
  return isLeft || session.dice === 'virtual';
}

export const draftOf = (recording: Recording): SaveDraft => ({
  session: recording.session,
  rosterEdits: recording.rosterEdits,
  over: resultStands(recording),
});

export function needsSaving(recording: Recording): boolean {
  const { session, rosterEdits, lastDraft } = recording;
  const isAsWritten =
    lastDraft.session === session &&
    lastDraft.rosterEdits === rosterEdits &&
    lastDraft.over === resultStands(recording);
  return session.game.setupSchema !== undefined && !isAsWritten;
}

export const isWrappingUp = (recording: Recording) => recording.isLeft && !hasRosterWork(recording);

/** A game with top scores is finished as soon as its last roll is shown. Any other waits until it is left. */
export const canFinish = (recording: Recording) =>
  resultStands(recording) &&
  (isWrappingUp(recording) || (recording.isShown && recording.session.game.topScores !== undefined));

export const finishedGameOf = ({ session, file, saveProblem }: Recording): FinishedGame => ({
  session,
  file,
  isSavedAsOver: saveProblem === undefined,
});
