import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCodeOf } from './file-error.ts';

/**
 * Makes a folder and its parents, and returns whether the folder is new. Node's `recursive` option is not used,
 * because it loops for ever where mkdir reports ENOENT although the parent exists, as under /proc.
 */
export function makeFolder(folder: string): boolean {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return false;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    // Another running copy has just made it.
    if (errorCodeOf(error) === 'EEXIST' && statSync(folder).isDirectory()) return false;
    throw error;
  }
}
