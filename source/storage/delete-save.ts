import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { explaining, FileError } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import { rename } from './write.ts';

// A deleted save is only moved, into a `deleted` folder beside it, so that deleting can be taken back.

const deletedPath = (path: string) => join(dirname(path), 'deleted', basename(path));

export function deleteSave(path: string): void {
  explaining(path, 'written', () => {
    makeFolder(dirname(deletedPath(path)));
    if (existsSync(path)) rename(path, deletedPath(path));
  });
}

export function restoreSave(path: string): void {
  if (existsSync(path)) throw new FileError(path, 'cannot be brought back: another file has its name');
  explaining(path, 'written', () => rename(deletedPath(path), path));
}
