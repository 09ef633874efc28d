import { unlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { FileProblem } from '../../machines/file-problem.ts';
import { controlCharacters } from '../../machines/names.ts';

export const printable = (text: string) => text.replace(controlCharacters, '?');

/** A file could not be read or written. The message is safe to print, since control characters are removed from it. */
export class FileError extends FileProblem {
  /** A command prints this after the message, to say what state the file was left in. */
  afterwards = 'It has not been changed.';

  constructor(path: string, cause: string, line?: number) {
    super(path, printable(`${basename(path)}${line ? ` line ${line}` : ''}: ${cause}`));
  }
}

/** Another program holds the file for now, so the same call may work a moment later. */
export class FileBusy extends FileError {
  constructor(path: string, doing: 'read' | 'written' = 'written') {
    super(path, `cannot be ${doing}: it is open in another program`);
  }
}

export const errorCodeOf = (error: unknown) =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

export const isForbidden = (error: unknown) =>
  ['EACCES', 'EPERM', 'EROFS'].includes(errorCodeOf(error) ?? '');

const causes: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'it would pass the system limit on the size of a file',
  EIO: 'the disk or the network failed',
  ESTALE: 'the network folder has changed',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  ENOENT: 'no such file',
  ELOOP: 'its symbolic links run in a circle',
  ENAMETOOLONG: 'its name is too long',
};

/** A system error's code in plain words, if we have any for it. */
export const causeOf = (code: string) => causes[code] ?? code;

/** Runs `work`, and turns any system error into a FileError that a user can understand. */
export function withFileErrors<T>(path: string, doing: 'read' | 'written', work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = errorCodeOf(error);
    if (code === 'EBUSY') throw new FileBusy(path, doing);
    throw code ? new FileError(path, `cannot be ${doing}: ${causeOf(code)}`) : error;
  }
}

/** Returns `undefined` on a system error, for a value that the caller can do without. */
export function orUndefined<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (errorCodeOf(error)) return undefined;
    throw error;
  }
}

/** Runs an optional step, and returns false instead of throwing a system error. */
export function tryTo(step: () => void): boolean {
  const isDone = orUndefined(() => {
    step();
    return true;
  });
  return isDone ?? false;
}

export const tryToRemove = (path: string) => void tryTo(() => unlinkSync(path));

/** Returns a FileError instead of throwing it, for a caller that reports a bad file and carries on. */
export function attempt<T>(work: () => T): T | FileError {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}
