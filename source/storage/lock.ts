import { mkdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, explaining, FileBusy, tryTo } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import { statOf } from './write.ts';

/** A write takes milliseconds, so a lock this old was left by a writer that was killed, or has stalled. */
export const staleMs = 4000;

/** A time in the future counts too, since clocks get put back. */
export const ageOf = (time: number, now: number) => Math.abs(now - time);

export interface FolderLock {
  /** The age of a stale lock that was in the way. */
  readonly passedAge?: number;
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

/** Takes the folder NAME.lock, which every release of this program respects. It never waits. */
export function takeLock(file: string, now: number): FolderLock {
  const lock = `${file}.lock`;
  // The work stands even if this fails, and must not be reported as failed. The lock will go stale.
  const release = () => void tryTo(() => rmdirSync(lock));
  if (tryMkdir(lock)) return { release };
  const passedAge = ageOf(statOf(lock)?.mtimeMs ?? now, now);
  if (passedAge <= staleMs) throw new FileBusy(file);
  // In a sticky folder only its owner can remove it, so the others go past it.
  if (!tryTo(() => rmdirSync(lock))) return { passedAge, release: () => {} };
  if (!tryMkdir(lock)) throw new FileBusy(file);
  return { passedAge, release };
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
 * For a file in the data folder, which only another running copy could be writing. The work is synchronous, so
 * that no key or signal can fall between reading the file and writing it.
 */
export function withLock<T>(path: string, work: () => T): T {
  return explaining(path, 'written', () => {
    const { release } = lockInNewFolder(path);
    try {
      return work();
    } finally {
      release();
    }
  });
}
