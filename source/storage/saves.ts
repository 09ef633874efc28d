import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Session } from '../../machines/play/session.ts';
import { attempt, explaining, FileError } from './file-error.ts';
import { readBytes } from './read.ts';
import { parseSave, restoreSession, type Save } from './save-format.ts';

export interface SavedGame {
  readonly path: string;
  readonly text: string;
  readonly save: Save;
}

/** Finished games have a folder of their own, so that start-up need not read them. */
export const finishedFolder = (games: string) => join(games, 'finished');
export const archivedPath = (path: string) => join(finishedFolder(dirname(path)), basename(path));

export function readSave(path: string): SavedGame | undefined {
  const text = readBytes(path)?.toString();
  return text === undefined ? undefined : { path, text, save: parseSave(path, text) };
}

/** Finds a save even if it has been filed as finished since. */
export const followSave = (path: string) => readSave(path) ?? readSave(archivedPath(path));

export const sessionOf = ({ path, save }: SavedGame): Session => restoreSession(path, save);

/** Every save in one folder, or what is wrong with it. */
export function readFolder(folder: string): (SavedGame | FileError)[] {
  const names = attempt(() =>
    explaining(folder, 'read', () => (existsSync(folder) ? readdirSync(folder) : [])),
  );
  if (names instanceof FileError) return [names];
  return names
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => attempt(() => readSave(join(folder, name))) ?? []);
}

export interface SavedGames {
  /** Newest first. */
  readonly games: readonly SavedGame[];
  readonly damaged: readonly FileError[];
}

export function readSavedGames(games: string): SavedGames {
  const all = [...readFolder(games), ...readFolder(finishedFolder(games))];
  const time = ({ save }: SavedGame) => Date.parse(save.playedAt);
  return {
    games: all
      .flatMap((each) => (each instanceof FileError ? [] : each))
      .sort((one, other) => time(other) - time(one)),
    damaged: all.filter((each) => each instanceof FileError),
  };
}
