import { closeSync, constants, fsyncSync, ftruncateSync, openSync, readFileSync, writeSync } from 'node:fs';
import { tryTo } from './file-error.ts';

const newline = 0x0a;

function writeAll(descriptor: number, bytes: Buffer, isAppending = false): void {
  for (let done = 0; done < bytes.length; ) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, isAppending ? null : done);
  }
}

/**
 * If a classmate wrote a longer table while we were stalled, truncating cuts one of its lines in half. Our own
 * table is then written again, since a damaged file would be worse.
 */
function cutPadding(file: string, descriptor: number, bytes: Buffer): void {
  ftruncateSync(descriptor, bytes.length);
  const left = readFileSync(file);
  if (left.length === bytes.length && left.at(-1) !== newline) writeAll(descriptor, bytes);
}

export const onlyAdds = (old: Buffer, bytes: Buffer) => bytes.subarray(0, old.length).equals(old);

/**
 * Changes a text file in place, which keeps its owner and ACL and needs no permission on its folder. One system
 * call makes the whole change, so a shorter text is padded with blank lines, which readers skip. If lines are
 * only added, they are appended, so that they cannot overwrite a classmate's.
 */
export function overwrite(file: string, old: Buffer, bytes: Buffer, justBefore: () => void): void {
  const isAppending = onlyAdds(old, bytes);
  const padding = Buffer.alloc(Math.max(0, old.length - bytes.length), newline);
  // O_CREAT is left out, because Linux refuses it for another account's file in a sticky folder.
  const descriptor = openSync(file, constants.O_WRONLY | (isAppending ? constants.O_APPEND : 0));
  try {
    justBefore();
    try {
      writeAll(
        descriptor,
        isAppending ? bytes.subarray(old.length) : Buffer.concat([bytes, padding]),
        isAppending,
      );
      fsyncSync(descriptor);
    } catch (error) {
      // The old bytes can be put back even on a full disk, since their space is already allocated.
      if (!isAppending) tryTo(() => writeAll(descriptor, old));
      tryTo(() => ftruncateSync(descriptor, old.length));
      // If the new text could not be removed, the write counts as a success, so that a retry does not repeat
      // it.
      if (!onlyAdds(bytes, readFileSync(file))) throw error;
    }
    if (padding.length > 0) tryTo(() => cutPadding(file, descriptor, bytes));
  } finally {
    tryTo(() => closeSync(descriptor));
  }
}
