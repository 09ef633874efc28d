import { closeSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { errorCodeOf } from './file-error.ts';
import { rename } from './write.ts';

/** Makes the first of `NAME.old-1`, `NAME.old-2` and so on that is free. The system tests and makes it in one step. */
function claimName(start: string, end: string, make: (path: string) => void): string {
  for (let nth = 1; ; nth++) {
    try {
      make(`${start}.old-${nth}${end}`);
      return `${start}.old-${nth}${end}`;
    } catch (error) {
      if (errorCodeOf(error) !== 'EEXIST') throw error;
    }
  }
}

/** Gives a file a new name beside its old one, and never replaces an earlier copy. */
export function moveAside(file: string): string {
  const end = extname(file);
  const aside = claimName(join(dirname(file), basename(file, end)), end, (path) =>
    closeSync(openSync(path, 'wx')),
  );
  try {
    rename(file, aside);
  } catch (error) {
    rmSync(aside, { force: true });
    throw error;
  }
  return aside;
}

/** Makes a new folder beside this one, for what is to be moved out of it. */
export const makeFolderAside = (folder: string) => claimName(folder, '', mkdirSync);
