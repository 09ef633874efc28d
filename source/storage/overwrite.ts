import { closeSync, constants, fsyncSync, ftruncateSync, openSync, readFileSync, writeSync } from 'node:fs';
import { tryTo } from './file-error.ts';

const newline = 0x0a;

function writeAll(descriptor: number, bytes: Buffer, isAppending = false): void {
  for (let done = 0; done < bytes.length; ) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, isAppending ? null : done);
  }
}

/** If a classmate wrote more while we were stalled, the cut fell in mid-line. Our whole text is better. */
function cutPadding(file: string, descriptor: number, bytes: Buffer): void {
  ftruncateSync(descriptor, bytes.length);
  const left = readFileSync(file);
  if (left.length === bytes.length && left.at(-1) !== newline) writeAll(descriptor, bytes);
}

export const onlyAdds = (old: Buffer, bytes: Buffer) => bytes.subarray(0, old.length).equals(old);

/**
 * Changes a text file where it lies, which keeps its owner and its ACL, and needs no right to its folder.
 * One system call makes the whole change. A shorter text is padded with blank lines, which readers skip, and
 * added lines are appended, which cannot write over a classmate's.
 */
export function overwrite(file: string, old: Buffer, bytes: Buffer, justBefore: () => void): void {
  const isAppending = onlyAdds(old, bytes);
  const padding = Buffer.alloc(Math.max(0, old.length - bytes.length), newline);
  // Without O_CREAT, which Linux refuses for another account's file in a sticky folder.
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
      // The old bytes fit where they were, even on a full disk.
      if (!isAppending) tryTo(() => writeAll(descriptor, old));
      tryTo(() => ftruncateSync(descriptor, old.length));
      // A change that cannot be taken back stands, and must not be made again.
      if (!onlyAdds(bytes, readFileSync(file))) throw error;
    }
    if (padding.length > 0) tryTo(() => cutPadding(file, descriptor, bytes));
  } finally {
    tryTo(() => closeSync(descriptor));
  }
}
