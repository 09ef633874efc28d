import type { Character } from '../characters/rules.ts';
import type { FileProblem } from '../file-problem.ts';
import type { RosterEdit } from '../roster/edits.ts';
import { holds } from '../roster/roster.ts';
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
  /** Whether its save says that it is over. From then on the save keeps its scores safe. */
  readonly isSealed: boolean;
}

export interface GameRecord {
  readonly session: Session;
  readonly rosterEdits: readonly RosterEdit[];
  readonly file?: SaveFile;
  /** The last draft that was written, or that failed to be. */
  readonly lastDraft: Draft;
  /** Whether the players have seen the last move, and whether they have left the game. */
  readonly isShown: boolean;
  readonly isLeft: boolean;
  readonly isPlayedOut: boolean;
  /** Set while characters wait to be stored. It lists those that the player has agreed to replace. */
  readonly agreed?: readonly Character[];
  /** What the game did to the top scores, once it has. */
  readonly table?: TableAfterGame;
  readonly saveProblem?: FileProblem;
  readonly rosterProblem?: FileProblem;
  readonly finishProblem?: FileProblem;
}

export const charactersOf = ({ game, state }: Session) => game.roster?.characters(state) ?? [];

const storedSoFar = ({ rosterEdits }: GameRecord) => rosterEdits.flatMap(({ stored }) => stored);

/** Replacing a character needs a yes, unless this game stored it in the first place. */
export const replaceableBy = (record: GameRecord) => [...storedSoFar(record), ...(record.agreed ?? [])];

export function isStored(record: GameRecord): boolean {
  const characters = charactersOf(record.session);
  return characters.length > 0 && characters.every((each) => holds(storedSoFar(record), each));
}

export const mustStore = (record: GameRecord) =>
  record.session.game.roster?.storesItself === true &&
  charactersOf(record.session).length > 0 &&
  !isStored(record);

/** The edits whose moves have been undone, newest first. */
export const undoneEdits = ({ rosterEdits, session }: GameRecord) =>
  rosterEdits.filter(({ moves }) => moves > session.log.length).reverse();

/**
 * With real dice a result can still be undone, so it stands only once it is left. A game whose characters were
 * kept out by a bad roster stays unfinished, and stores them when it is resumed.
 */
function resultStands({ session, isPlayedOut, isLeft, rosterProblem }: GameRecord): boolean {
  if (isPlayedOut) return true;
  if (!isFinished(session)) return false;
  if (session.game.roster?.storesItself) return isLeft && !rosterProblem;
  return isLeft || session.dice === 'virtual';
}

export const draftOf = (record: GameRecord): Draft => ({
  session: record.session,
  rosterEdits: record.rosterEdits,
  over: resultStands(record),
});

export function needsSaving(record: GameRecord): boolean {
  const { session, rosterEdits, lastDraft } = record;
  return (
    lastDraft.session !== session ||
    lastDraft.rosterEdits !== rosterEdits ||
    lastDraft.over !== resultStands(record)
  );
}

/** Scores go in as soon as the last die is at rest. Any other game is filed when it is left. */
export const canFinish = (record: GameRecord) =>
  resultStands(record) && (record.isLeft || (record.isShown && record.session.game.topScores !== undefined));

export const finishedGameOf = ({ session, file, saveProblem }: GameRecord): FinishedGame => ({
  session,
  file,
  isSealed: saveProblem === undefined,
});
