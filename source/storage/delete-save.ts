import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FileError, withFileErrors } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import { rename } from './write.ts';

// Deleting a save only moves it into a `deleted` folder beside it, so that the player can undo that.

const deletedPath = (path: string) => join(dirname(path), 'deleted', basename(path));

export function deleteSave(path: string): void {
  withFileErrors(path, 'written', () => {
    makeFolder(dirname(deletedPath(path)));
    if (existsSync(path)) rename(path, deletedPath(path));
  });
}

export function restoreSave(path: string): void {
  if (existsSync(path)) throw new FileError(path, 'cannot be brought back: another file has its name');
  withFileErrors(path, 'written', () => rename(deletedPath(path), path));
}
