import { realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { homeFolder } from './data-folder.ts';
import { FileError, orUndefined, tryTo } from './file-error.ts';

const real = (path: string) => orUndefined(() => realpathSync.native(path)) ?? path;

function isWithin(folder: string, path: string): boolean {
  const way = relative(real(folder), real(path));
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/**
 * A double click starts the portable program in its own folder, which all pupils share, or else in the Windows folder,
 * since cmd.exe cannot work in a UNC one. It then moves to the user's home folder, and this returns that folder.
 * The launcher sets PAVILION_PORTABLE, so an installed program never moves.
 */
export function leavePortableFolder(
  { PAVILION_PORTABLE: own, SystemRoot } = process.env,
): string | undefined {
  const current = orUndefined(() => process.cwd());
  if (!own || !current) return undefined;
  const isInWindowsFolder = SystemRoot && relative(SystemRoot, current) === '';
  if (!isInWindowsFolder && !isWithin(own, current)) return undefined;
  const home = homeFolder();
  if (home && !isWithin(own, home) && tryTo(() => process.chdir(home))) return home;
  const error = new FileError(current, 'is no place for your files, and you have no home folder to use');
  error.afterwards = 'Start the program from a folder of your own.';
  throw error;
}
