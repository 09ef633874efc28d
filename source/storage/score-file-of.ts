import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { ScoreFileNote } from '../../machines/play/save.ts';
import { FileError, orNothing } from './file-error.ts';
import type { DataFile, Paths } from './paths.ts';
import { statOf } from './write.ts';

// Which score file a saved game belongs to, even after folders have been moved.

/** Tells a folder from others under any name. On a disk that keeps no such facts, it is empty. */
function folderId(file: string): string | undefined {
  const stats = orNothing(() => statOf(dirname(file)));
  return stats && (stats.ino && stats.birthtimeMs ? `${stats.ino}-${stats.birthtimeMs}` : '');
}

/** The folder is looked at only when the game is over, so that a roll stays cheap. */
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
  // Format 1 noted only the path. A file that no option named is looked for in the usual places.
  if (!moved && !named) return scores.named ? join(data, 'HiScores.txt') : scores.path;
  return moved && folder === undefined ? path : undefined;
}

/** A folder that was there and has gone is never made again, since it may only be unplugged or renamed. */
export function scoreFileOf(paths: Paths, note: ScoreFileNote): DataFile {
  const path = findPath(paths, note);
  if (!path)
    throw new FileError(note.path, 'cannot be written: its folder has gone; bring it back, or make it again');
  return { path, named: note.named, dataFolder: dirname(paths.games) };
}
