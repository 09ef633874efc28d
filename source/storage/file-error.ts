import { basename } from 'node:path';
import { FileProblem } from '../../machines/file-problem.ts';
import { controlCharacters } from '../../machines/names.ts';

export const printable = (text: string) => text.replace(controlCharacters, '?');

/** A file that could not be read or written. The message is safe to show, whatever the file held. */
export class FileError extends FileProblem {
  /** What a command says of the state that things are left in. */
  afterwards = 'It has not been changed.';

  constructor(path: string, cause: string, line?: number) {
    super(path, printable(`${basename(path)}${line ? ` line ${line}` : ''}: ${cause}`));
  }
}

/** Another program holds the file for now, so the same call may work a moment later. */
export class FileBusy extends FileError {
  constructor(path: string) {
    super(path, 'cannot be written: it is open in another program');
  }
}

export const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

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
  EBUSY: 'another program has it open',
};

/** Turns the system's errors into ours. */
export function explaining<T>(path: string, doing: 'read' | 'written', work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = codeOf(error);
    throw code ? new FileError(path, `cannot be ${doing}: ${causes[code] ?? code}`) : error;
  }
}

/** For a step that we can do without. Gives whether the system allowed it. */
export function tryTo(step: () => void): boolean {
  try {
    step();
    return true;
  } catch (error) {
    if (codeOf(error)) return false;
    throw error;
  }
}

/** For where a bad file is news to show, not a reason to stop. */
export function attempt<T>(work: () => T): T | FileError {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}
