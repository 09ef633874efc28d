import type { FileProblem } from '../file-problem.ts';
import type { Character } from '../roster/character.ts';
import type { RosterEdit } from '../roster/edits.ts';
import { holds, withCharacters } from '../roster/roster.ts';
import type { TableAfterGame } from '../scores/top-scores.ts';
import type { SaveFile } from './save.ts';
import { isFinished, type Session } from './session.ts';

// What the recorder knows of its game, and the questions that its statechart asks of that.

/** What a save is to say. */
export interface SaveDraft {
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

export interface Recording {
  readonly session: Session;
  readonly file?: SaveFile;
  /** The last draft that was written, or that failed to be. */
  readonly lastDraft: SaveDraft;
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
 * With real dice a result can still be undone, so it stands only once it is left. A game whose new characters
 * could not be stored stays unfinished, and stores them when it is resumed.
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

/** Whether the players have left, and nothing more can come from the roster. */
export const isWrappingUp = (recording: Recording) => recording.isLeft && !hasRosterWork(recording);

/** Scores go in as soon as the last die is at rest. Any other game is filed when it is left. */
export const canFinish = (recording: Recording) =>
  resultStands(recording) &&
  (isWrappingUp(recording) || (recording.isShown && recording.session.game.topScores !== undefined));

export const finishedGameOf = ({ session, file, saveProblem }: Recording): FinishedGame => ({
  session,
  file,
  isSavedAsOver: saveProblem === undefined,
});
