import { mkdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, FileBusy, tryTo, withFileErrors } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import { statOf } from './write.ts';

/** A write takes milliseconds, so a lock this old was left by a writer that was killed, or has stalled. */
export const staleMs = 4000;

/** A time in the future also counts as age, or a lock would never go stale after a clock was put back. */
export const ageOf = (time: number, now: number) => Math.abs(now - time);

export interface FolderLock {
  /** If a stale lock was in the way, this is how old it was. */
  readonly staleAge?: number;
  release(): void;
}

function tryMkdir(folder: string): boolean {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** The lock is a folder, NAME.lock, because every release respects that. This throws FileBusy rather than wait. */
export function takeLock(file: string, now: number): FolderLock {
  const lock = `${file}.lock`;
  // A failure to unlock is ignored, since the write has succeeded and the lock will soon go stale.
  const release = () => void tryTo(() => rmdirSync(lock));
  if (tryMkdir(lock)) return { release };
  const staleAge = ageOf(statOf(lock)?.mtimeMs ?? now, now);
  if (staleAge <= staleMs) throw new FileBusy(file);
  // In a sticky folder only a lock's owner can remove it, so other writers carry on without the lock.
  if (!tryTo(() => rmdirSync(lock))) return { staleAge, release: () => {} };
  if (!tryMkdir(lock)) throw new FileBusy(file);
  return { staleAge, release };
}

function lockInNewFolder(path: string): FolderLock {
  try {
    return takeLock(path, Date.now());
  } catch (error) {
    if (!codeOf(error)) throw error;
    makeFolder(dirname(path));
    return takeLock(path, Date.now());
  }
}

/**
 * This simple lock is enough for a file in the data folder, which only another running copy could be writing.
 * `work` is synchronous, so that no key or signal is handled between reading the file and writing it.
 */
export function withLock<T>(path: string, work: () => T): T {
  return withFileErrors(path, 'written', () => {
    const { release } = lockInNewFolder(path);
    try {
      return work();
    } finally {
      release();
    }
  });
}
