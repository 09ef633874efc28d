import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { copyAccess } from './access.ts';
import { attempt, isForbidden } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import type { DataFile } from './paths.ts';
import { readBytes } from './read.ts';
import { replaceFile } from './write.ts';

const backupName = (path: string, nth: number) => `${path}${nth === 1 ? '' : `.${nth}`}.bak`;

export function countBackups(path: string): number {
  let count = 0;
  while (existsSync(backupName(path, count + 1))) count++;
  return count;
}

/** `isNew` is false if an earlier backup already held the same bytes. */
function backUpAs(stem: string, original: string, bytes: Buffer) {
  for (let nth = 1; ; nth++) {
    const path = backupName(stem, nth);
    const isNew = !existsSync(path);
    if (isNew)
      replaceFile(path, bytes, { prepare: (temporary) => copyAccess(temporary, statSync(original)) });
    if (isNew || attempt(() => readBytes(path)?.equals(bytes)) === true) return { path, isNew };
  }
}

/** A backup takes the first free name of NAME.bak, NAME.2.bak and so on, so that no older one is replaced. */
export function backUp({ path, dataFolder }: DataFile, bytes: Buffer) {
  try {
    return backUpAs(path, path, bytes);
  } catch (error) {
    // A pupil may be allowed to write the file and not its folder.
    if (!isForbidden(error) || !dataFolder) throw error;
    makeFolder(join(dataFolder, 'backups'));
    return backUpAs(join(dataFolder, 'backups', basename(path)), path, bytes);
  }
}
