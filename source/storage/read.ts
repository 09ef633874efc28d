import { readFileSync, statSync } from 'node:fs';
import { errorCodeOf, FileError, withFileErrors } from './file-error.ts';

export const largestFile = 2 ** 20;

/** Returns `undefined` if there is no such file. */
export function readBytes(path: string, largest = largestFile): Buffer | undefined {
  return withFileErrors(path, 'read', () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) throw new FileError(path, `is ${stats.isDirectory() ? 'a folder, ' : ''}not a file`);
    if (stats.size > largest)
      throw new FileError(path, `is larger than the limit of ${largest / 2 ** 20} MiB`);
    try {
      return readFileSync(path);
    } catch (error) {
      // Another running copy has just moved this save to `finished/`.
      if (errorCodeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  });
}

/** A reader with no lock could see a shared table half written, so it reads until two reads agree. */
export function readUntilStable(path: string): Buffer | undefined {
  for (let [before, triesLeft] = [readBytes(path), 5]; ; triesLeft--) {
    const now = readBytes(path);
    if (!now || before?.equals(now) || triesLeft === 0) return now;
    before = now;
  }
}
