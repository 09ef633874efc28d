import type { FileProblem } from '../file-problem.ts';
import type { FinishedGame } from '../play/recording.ts';
import type { SavedGame } from '../play/save.ts';
import type { Session } from '../play/session.ts';
import type { Character } from '../roster/character.ts';
import { emptySlots, type Slots } from '../scores/top-scores.ts';
import { createFileMachine } from './file.ts';
import { defaultSettings, type Settings, withChange } from './settings.ts';

// The actors that own the app's files. They share one statechart, and differ in what they hold.

export interface ScoreTable {
  readonly slots: Slots;
  readonly exists: boolean;
  /** How many scores the file holds, which may be more than the table does. */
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
  /** Those deleted in this run, with their rows, newest last. */
  readonly deleted: readonly { readonly character: Character; readonly row: number }[];
}

export type RosterRequest = { type: 'delete'; name: string } | { type: 'restore' };

export const rosterMachine = createFileMachine<Roster, RosterRequest>({
  id: 'roster',
  empty: { characters: [], deleted: [] },
});

export type ListedSave = SavedGame | FileProblem;

export interface SavedList {
  /** Unfinished games, then finished ones, each newest first; then the files that cannot be opened. */
  readonly listed: readonly ListedSave[];
  /** Those deleted in this run, newest last. */
  readonly deleted: readonly ListedSave[];
}

export const savesMachine = createFileMachine<
  SavedList,
  { type: 'delete'; path: string } | { type: 'restore' }
>({
  id: 'saves',
  empty: { listed: [], deleted: [] },
});

/** A finished game whose scores a bad file has kept out of the table. */
export interface UnsavedScores {
  readonly session: Session;
  readonly problem: FileProblem;
  /** The save that keeps it. */
  readonly path?: string;
  /** Set if not even its save could be written, so that it lasts only as long as this run. */
  readonly held?: FinishedGame;
}

/** `READ` tries again to enter each waiting score, and keeps those that must still wait. */
export const unsavedMachine = createFileMachine<readonly UnsavedScores[], UnsavedScores>({
  id: 'unsaved',
  empty: [],
});

export const settingsMachine = createFileMachine<Settings, Partial<Settings>>({
  id: 'settings',
  empty: defaultSettings,
  preview: withChange,
});
