import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { copyAccess } from './access.ts';
import { errorCodeOf, FileBusy, FileError, tryToRemove, withFileErrors } from './file-error.ts';
import { largestFile } from './read.ts';

export const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });
export const randomId = () => Math.random().toString(36).slice(2, 8).padEnd(6, '0');

/** Follows symbolic links to the real file, even one that does not exist yet. */
export function realFile(path: string): string {
  if (statOf(path)) return realpathSync(path);
  // The path is tested for being a link, not just for existing, since a classmate may have just created the
  // file.
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return realFile(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Windows refuses a rename with EPERM while Excel or a virus scanner has the file open. */
export function rename(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    throw errorCodeOf(error) === 'EPERM' ? new FileBusy(to) : error;
  }
}

export interface Replacement {
  /** Flushing waits for the disk, which guards against a power cut. The file survives a killed process either way. */
  readonly flush?: boolean;
  /** This runs when the temporary file is complete, just before it is renamed. */
  prepare?(temporary: string): void;
}

/** Writes a temporary file and renames it into place, so that a reader never sees half a file. */
export function replaceFile(file: string, bytes: Buffer, { flush = true, prepare }: Replacement): void {
  const temporary = `${file}.tmp-${randomId()}`;
  const descriptor = openSync(temporary, 'wx');
  try {
    try {
      writeFileSync(descriptor, bytes);
      if (flush) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    prepare?.(temporary);
    rename(temporary, file);
  } catch (error) {
    tryToRemove(temporary);
    throw error;
  }
}

/** Permissions are checked first, because a rename, or a write by root, would replace even a read-only file. */
export function requireWritable(path: string, old: Stats | undefined, bytes: Buffer): void {
  if (bytes.length > largestFile)
    throw new FileError(path, 'cannot be written: it would pass the limit of 1 MiB');
  if (old && (old.mode & 0o222) === 0) throw new FileError(path, 'cannot be written: it is read-only');
  if (old) accessSync(path, constants.W_OK);
}

/** Replaces a file in the data folder, such as a saved game, and keeps its permissions and any symbolic link. */
export function writeAtomically(path: string, content: string | Buffer, { flush = true } = {}): void {
  withFileErrors(path, 'written', () => {
    const [old, bytes] = [statOf(path), Buffer.from(content)];
    requireWritable(path, old, bytes);
    replaceFile(realFile(path), bytes, {
      flush,
      prepare: old && ((temporary) => copyAccess(temporary, old)),
    });
  });
}
