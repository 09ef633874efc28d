import { accessSync, constants, existsSync, mkdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { writeFileSync } from 'atomically';
import { lockSync } from 'proper-lockfile';
import { attempt, codeOf, explaining, FileError } from './file-error.ts';
import { largestFile, readBytes } from './read.ts';

/** A lock this old was left by a killed process. */
const staleLockMs = 4000;
const patienceMs = 3 * staleLockMs;

/** The file behind any symbolic links, even if it is yet to be created. */
export function realFile(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const target = attempt(() => explaining(path, 'read', () => readlinkSync(path)));
  return target instanceof FileError ? path : resolve(dirname(path), target);
}

function takeLock(path: string): () => void {
  const giveUp = performance.now() + patienceMs;
  for (;;) {
    try {
      return lockSync(path, { realpath: false, stale: staleLockMs });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || performance.now() > giveUp) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + 20 * Math.random());
    }
  }
}

/** Synchronous, so that no key or signal can fall between reading a file and writing it. */
export function withLock<T>(path: string, work: () => T): T {
  return explaining(path, 'written', () => {
    const file = realFile(path);
    mkdirSync(dirname(file), { recursive: true });
    const release = takeLock(file);
    try {
      return work();
    } finally {
      release();
    }
  });
}

interface WriteOptions {
  /** The file whose owner and permissions the new one takes. By default, the one that it replaces. */
  readonly standsFor?: string;
  /** Whether to wait for the disk, which guards against a power cut. A kill is survived either way. */
  readonly flush?: boolean;
}

export function writeAtomically(path: string, content: string | Buffer, options: WriteOptions = {}): void {
  const { standsFor = path, flush = true } = options;
  if (Buffer.byteLength(content) > largestFile) {
    throw new FileError(standsFor, 'cannot be written: it would pass the limit of 1 MiB');
  }
  explaining(standsFor, 'written', () => {
    const old = statSync(standsFor, { throwIfNoEntry: false });
    // A rename would replace even a file that is not ours to write.
    if (old && (old.mode & 0o222) === 0) throw new FileError(standsFor, 'cannot be written: it is read-only');
    if (old) accessSync(standsFor, constants.W_OK);
    const kept = old && { mode: old.mode & 0o777, chown: { uid: old.uid, gid: old.gid } };
    // The library skips chmod for mode 666, which would let the umask close a shared file to the class.
    const umask = kept && process.umask(0);
    try {
      writeFileSync(realFile(path), content, { ...kept, fsync: flush });
    } finally {
      if (umask !== undefined) process.umask(umask);
    }
  });
}

/** Copies the file to the first free name of NAME.bak, NAME.2.bak, … No backup is ever replaced. */
export function backUp(path: string): string | undefined {
  const bytes = readBytes(path);
  if (!bytes) return undefined;
  for (let nth = 1; ; nth++) {
    const backup = `${path}${nth === 1 ? '' : `.${nth}`}.bak`;
    const held = attempt(() => readBytes(backup));
    if (held === undefined) writeAtomically(backup, bytes, { standsFor: path });
    if (held === undefined || (held instanceof Buffer && held.equals(bytes))) return backup;
  }
}
