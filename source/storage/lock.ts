import { mkdirSync, rmdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { lockSync } from 'proper-lockfile';
import { codeOf, explaining, FileError, tryTo } from './file-error.ts';
import { realFile } from './write.ts';

/** A lock this old was left by a killed process. */
const staleLockMs = 4000;
const patienceMs = 3 * staleLockMs;
const neverMs = 2 ** 31;

type Release = () => void;

function tryLock(path: string, stale: number): Release | undefined {
  try {
    return lockSync(path, { realpath: false, stale });
  } catch (error) {
    if (codeOf(error) === 'ELOCKED') return undefined;
    throw error;
  }
}

function holding<T>(release: Release, work: () => T): T {
  try {
    return work();
  } finally {
    // The work stands, and must not be reported as failed and done again. The lock will go stale.
    tryTo(release);
  }
}

/** One from the future counts too, since clocks get put back. */
function isStale(lock: string): boolean {
  const stats = statSync(lock, { throwIfNoEntry: false });
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > staleLockMs;
}

/** Under a lock of its own. Left to the library, a second waiter can remove the lock that the first just took. */
function freeIfStale(lock: string): void {
  const release = isStale(lock) && tryLock(lock, staleLockMs);
  if (release) holding(release, () => isStale(lock) && rmdirSync(lock));
}

function takeLock(file: string): Release | undefined {
  const giveUp = performance.now() + patienceMs;
  do {
    freeIfStale(`${file}.lock`);
    const release = tryLock(file, neverMs);
    if (release) return release;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + 20 * Math.random());
  } while (performance.now() < giveUp);
  return undefined;
}

/**
 * Synchronous, so that no key or signal can fall between reading a file and writing it. Never nest two: the
 * outer lock would go stale during the wait for the inner.
 */
export function withLock<T>(path: string, work: () => T): T {
  return explaining(path, 'written', () => {
    const file = realFile(path);
    mkdirSync(dirname(file), { recursive: true });
    const release = takeLock(file);
    if (!release) throw new FileError(path, 'cannot be written: another program has it locked');
    return holding(release, work);
  });
}
