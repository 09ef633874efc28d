import { unlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { FileProblem } from '../../machines/file-problem.ts';
import { controlCharacters } from '../../machines/names.ts';

export const printable = (text: string) => text.replace(controlCharacters(), '?');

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
  constructor(path: string, doing: 'read' | 'written' = 'written') {
    super(path, `cannot be ${doing}: it is open in another program`);
  }
}

export const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

export const isForbidden = (error: unknown) => ['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error) ?? '');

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

/** Turns the system's errors into ours. */
export function explaining<T>(path: string, doing: 'read' | 'written', work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = codeOf(error);
    if (code === 'EBUSY') throw new FileBusy(path, doing);
    throw code ? new FileError(path, `cannot be ${doing}: ${causes[code] ?? code}`) : error;
  }
}

/** For something that we can do without, if the system refuses it. */
export function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codeOf(error)) return undefined;
    throw error;
  }
}

/** For a step that we can do without. Gives whether the system allowed it. */
export function tryTo(step: () => void): boolean {
  const isDone = orNothing(() => {
    step();
    return true;
  });
  return isDone ?? false;
}

export const tryToRemove = (path: string) => void tryTo(() => unlinkSync(path));

/** For where a bad file is news to show, not a reason to stop. */
export function attempt<T>(work: () => T): T | FileError {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}
