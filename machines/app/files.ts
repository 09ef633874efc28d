import type { FileProblem } from '../file-problem.ts';
import type { FinishedGame } from '../play/recording.ts';
import type { SavedGame } from '../play/save.ts';
import type { Session } from '../play/session.ts';
import type { Character } from '../roster/character.ts';
import { emptySlots, type Slots } from '../scores/top-scores.ts';
import { createFileMachine } from './file.ts';
import { defaultSettings, type Settings, withChange } from './settings.ts';

export interface ScoreTable {
  readonly slots: Slots;
  readonly exists: boolean;
  /** The file may hold more scores than the table has slots, and this counts them all. */
  readonly found: number;
  readonly guessedEncoding?: string;
}

export const scoresMachine = createFileMachine<ScoreTable, { type: 'reset' }>({
  id: 'scores',
  empty: { slots: emptySlots, exists: false, found: 0 },
});

export interface Roster {
  readonly characters: readonly Character[];
  readonly guessedEncoding?: string;
  /** Deleted characters are kept with their rows, newest last, so that a deletion can be undone. */
  readonly deleted: readonly { readonly character: Character; readonly row: number }[];
}

export type RosterRequest = { type: 'delete'; name: string } | { type: 'restore' };

export const rosterMachine = createFileMachine<Roster, RosterRequest>({
  id: 'roster',
  empty: { characters: [], deleted: [] },
});

export type ListedSave = SavedGame | FileProblem;

export interface SavedList {
  /** Unfinished games come first, then finished ones, each newest first. Unreadable files come last. */
  readonly listed: readonly ListedSave[];
  /** Deleted saves are kept, newest last, so that a deletion can be undone. */
  readonly deleted: readonly ListedSave[];
}

export const savesMachine = createFileMachine<
  SavedList,
  { type: 'delete'; path: string } | { type: 'restore' }
>({
  id: 'saves',
  empty: { listed: [], deleted: [] },
});

/** These scores could not enter the top scores because of a file problem, and wait for another try. */
export interface UnsavedScores {
  readonly session: Session;
  readonly problem: FileProblem;
  /** This is the path of the saved game that holds the scores meanwhile. */
  readonly path?: string;
  /** If the game could not be saved either, it is held here in memory and is lost when the app quits. */
  readonly held?: FinishedGame;
}

/** `READ` tries again to enter each waiting score, and keeps those that fail again. */
export const unsavedMachine = createFileMachine<readonly UnsavedScores[], UnsavedScores>({
  id: 'unsaved',
  empty: [],
});

export const settingsMachine = createFileMachine<Settings, Partial<Settings>>({
  id: 'settings',
  empty: defaultSettings,
  preview: withChange,
});
