import { existsSync, mkdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCodeOf, FileBusy, tryTo, withFileErrors } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import { statOf } from './write.ts';

/** A write takes milliseconds, so a lock this old was left by a writer that was killed, or has stalled. */
export const staleMs = 4000;

/** A time in the future also counts as age, or a lock would never go stale after a clock was put back. */
export const ageOf = (time: number, now: number) => Math.abs(now - time);

function tryMkdir(folder: string): boolean {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (errorCodeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

function takeLock(file: string, lock: string): void {
  if (tryMkdir(lock)) return;
  const now = Date.now();
  if (ageOf(statOf(lock)?.mtimeMs ?? now, now) <= staleMs) throw new FileBusy(file);
  // Another account's stale lock may be impossible to remove, and the write then goes ahead without one.
  if (tryTo(() => rmdirSync(lock)) && !tryMkdir(lock)) throw new FileBusy(file);
}

/**
 * A file in the data folder is locked by making the folder NAME.lock. That is enough, since only another running copy
 * could be writing it. `work` is synchronous, so that no key or signal is handled between reading the file and writing
 * it. This throws FileBusy rather than wait.
 */
export function withLock<T>(path: string, work: () => T): T {
  const lock = `${path}.lock`;
  return withFileErrors(path, 'written', () => {
    if (!existsSync(dirname(path))) makeFolder(dirname(path));
    takeLock(path, lock);
    try {
      return work();
    } finally {
      // A failure to unlock is ignored, since the write has succeeded and the lock will soon go stale.
      tryTo(() => rmdirSync(lock));
    }
  });
}
