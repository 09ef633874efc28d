import type { Session } from '../../machines/play/session.ts';
import { attempt, FileError } from '../storage/file-error.ts';
import { readSavedGames, type SavedGame, sessionOf } from '../storage/saves.ts';

export type Shelved = SavedGame | FileError;

const opened = new WeakMap<SavedGame, Session | FileError>();

/** Plays a save's events again, once. A shelf of thousands does so only for the ones in view. */
export function open(game: SavedGame): Session | FileError {
  const session = opened.get(game) ?? attempt(() => sessionOf(game));
  opened.set(game, session);
  return session;
}

/** Unfinished games, then finished ones, each newest first; then the files that cannot be opened. */
export function listShelf(folder: string): Shelved[] {
  const { games, damaged } = readSavedGames(folder);
  const unfinished = games.filter(({ save }) => !save.over);
  return [
    ...unfinished.filter((game) => !(open(game) instanceof FileError)),
    ...games.filter(({ save }) => save.over),
    ...unfinished.map(open).filter((session) => session instanceof FileError),
    ...damaged,
  ];
}
