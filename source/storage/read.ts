import { readFileSync, statSync } from 'node:fs';
import { codeOf, explaining, FileError } from './file-error.ts';

export const largestFile = 2 ** 20;

/** Nothing if there is no such file. */
export function readBytes(path: string, largest = largestFile): Buffer | undefined {
  return explaining(path, 'read', () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    // Reading a pipe or a device could wait for ever.
    if (!stats.isFile()) throw new FileError(path, `is ${stats.isDirectory() ? 'a folder, ' : ''}not a file`);
    if (stats.size > largest)
      throw new FileError(path, `is larger than the limit of ${largest / 2 ** 20} MiB`);
    try {
      return readFileSync(path);
    } catch (error) {
      // Another running copy has just filed this save as finished.
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  });
}

/** A shared table is changed where it lies, so a reader with no lock could catch it half way. Two reads must agree. */
export function readSettled(path: string): Buffer | undefined {
  for (let [before, triesLeft] = [readBytes(path), 5]; ; triesLeft--) {
    const now = readBytes(path);
    if (!now || before?.equals(now) || triesLeft === 0) return now;
    before = now;
  }
}
