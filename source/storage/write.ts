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
import { codeOf, explaining, FileBusy, FileError, tryToRemove } from './file-error.ts';
import { largestFile } from './read.ts';

export const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });
export const randomWord = () => Math.random().toString(36).slice(2, 8).padEnd(6, '0');

/** The file behind any symbolic links, even if it is yet to be created. */
export function realFile(path: string): string {
  if (statOf(path)) return realpathSync(path);
  // A classmate may have made the file since the line above.
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return realFile(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Windows refuses a rename with EPERM while Excel or a virus scanner has the file open. */
export function rename(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    throw codeOf(error) === 'EPERM' ? new FileBusy(to) : error;
  }
}

export interface Replacement {
  /** Whether to wait for the disk, which guards against a power cut. A kill is survived either way. */
  readonly flush?: boolean;
  /** Runs once the new file is whole, just before it takes its name. */
  prepare?(temporary: string): void;
}

/** Writes a new file and renames it into place, so that a reader finds the old one or the new, whole. */
export function replaceFile(file: string, bytes: Buffer, { flush = true, prepare }: Replacement): void {
  const temporary = `${file}.tmp-${randomWord()}`;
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

/** A rename would replace even a file that is not ours to write, and root may write any. */
export function requireWritable(path: string, old: Stats | undefined, bytes: Buffer): void {
  if (bytes.length > largestFile)
    throw new FileError(path, 'cannot be written: it would pass the limit of 1 MiB');
  if (old && (old.mode & 0o222) === 0) throw new FileError(path, 'cannot be written: it is read-only');
  if (old) accessSync(path, constants.W_OK);
}

/** For a file in the data folder, such as a saved game. It keeps its permissions and any symbolic link. */
export function writeAtomically(path: string, content: string | Buffer, { flush = true } = {}): void {
  explaining(path, 'written', () => {
    const [old, bytes] = [statOf(path), Buffer.from(content)];
    requireWritable(path, old, bytes);
    replaceFile(realFile(path), bytes, {
      flush,
      prepare: old && ((temporary) => copyAccess(temporary, old)),
    });
  });
}
