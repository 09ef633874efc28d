import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ListedSave } from '../../machines/app/files.ts';
import { FileProblem } from '../../machines/file-problem.ts';
import type { Save, SavedGame, ScoreEntry } from '../../machines/play/save.ts';
import type { CupGame, Session } from '../../machines/play/session.ts';
import { attempt, FileError, withFileErrors } from './file-error.ts';
import { readBytes } from './read.ts';
import { parseSave, restoreSession } from './save-format.ts';

/** Finished games have a folder of their own, so that start-up need not read them. */
export const finishedFolder = (games: string) => join(games, 'finished');
export const finishedPath = (path: string) => join(finishedFolder(dirname(path)), basename(path));

/** The file names of a cup's games start with this, so that the cup can find them without reading every save. */
export const fixtureStem = ({ cup, number, replay }: CupGame) => `${cup}-${number}-${replay}`;

export function readSave(path: string): SavedGame | undefined {
  const text = readBytes(path)?.toString();
  return text === undefined ? undefined : { path, text, save: parseSave(path, text) };
}

/** A save may have been moved to `finished/` since its path was noted, so both places are tried. */
export const findSave = (path: string) => readSave(path) ?? readSave(finishedPath(path));

export const sessionOf = ({ path, save }: SavedGame): Session => restoreSession(path, save);

export const isDamaged = (game: SavedGame) => attempt(() => sessionOf(game)) instanceof FileError;

type Found = SavedGame | FileError;

/** A folder that does not exist yet has no names. */
export const namesIn = (folder: string) =>
  attempt(() => withFileErrors(folder, 'read', () => (existsSync(folder) ? readdirSync(folder) : [])));

/** Saves are read one at a time, so that a caller can handle keys between them. */
export function* savesIn(folder: string): Generator<Found> {
  const names = namesIn(folder);
  if (names instanceof FileError) return yield names;
  for (const name of names) {
    const found = name.endsWith('.json') && attempt(() => readSave(join(folder, name)));
    if (found) yield found;
  }
}

export function* everySave(games: string): Generator<Found> {
  yield* savesIn(games);
  yield* savesIn(finishedFolder(games));
}

/** The newest game comes first. */
export function sortSaves(found: readonly ListedSave[]) {
  const timed = found.flatMap((game) =>
    game instanceof FileProblem ? [] : { game, time: Date.parse(game.save.playedAt) },
  );
  return {
    games: timed.sort((one, other) => other.time - one.time).map(({ game }) => game),
    damaged: found.filter((each) => each instanceof FileProblem),
  };
}

export const readSavedGames = (games: string) => sortSaves([...everySave(games)]);

/** Format 1, which has no `fromData`, stored `table` before writing the scores, so it counts as unconfirmed. */
export function entryOf({ table, entering, doubt, scoreFile }: Save): ScoreEntry {
  return scoreFile?.fromData === undefined ? { entering: table } : { table, entering, doubt };
}
