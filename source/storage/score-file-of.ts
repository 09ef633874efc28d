import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { ScoreFileNote } from '../../machines/play/save.ts';
import { FileError, orUndefined } from './file-error.ts';
import type { DataFile, Paths } from './paths.ts';
import { statOf } from './write.ts';

// These functions find the score file that a saved game belongs to, even after folders have been moved.

/** A folder's inode and creation time identify it even after a rename. The id is empty on a disk that lacks them. */
function folderId(file: string): string | undefined {
  const stats = orUndefined(() => statOf(dirname(file)));
  return stats && (stats.ino && stats.birthtimeMs ? `${stats.ino}-${stats.birthtimeMs}` : '');
}

/** The folder's id is read only when the game is over, so that saving after each roll stays fast. */
export function noteScoreFile({ games }: Paths, { path, named }: DataFile, over: boolean): ScoreFileNote {
  const fromData = relative(dirname(games), path).replaceAll(sep, '/');
  return { path, named, fromData, folder: over ? folderId(path) : undefined };
}

function findPath(
  { games, scores }: Paths,
  { path, named, fromData, folder }: ScoreFileNote,
): string | undefined {
  const data = dirname(games);
  const moved = fromData === undefined ? undefined : resolve(data, fromData);
  if (fromData !== undefined && !fromData.startsWith('../') && !isAbsolute(fromData)) return moved;
  if (folder && basename(scores.path) === basename(path) && folderId(scores.path) === folder)
    return scores.path;
  if (existsSync(dirname(path))) return path;
  if (moved && existsSync(moved)) return moved;
  // Format 1 stored only the path, so a score file that no option named is looked for in the default places.
  if (!moved && !named) return scores.named ? join(data, 'HiScores.txt') : scores.path;
  return moved && folder === undefined ? path : undefined;
}

/** A folder that has disappeared is never made again, since it may only have been unplugged or renamed. */
export function scoreFileOf(paths: Paths, note: ScoreFileNote): DataFile {
  const path = findPath(paths, note);
  if (!path)
    throw new FileError(note.path, 'cannot be written: its folder has gone; bring it back, or make it again');
  return { path, named: note.named, dataFolder: dirname(paths.games) };
}
