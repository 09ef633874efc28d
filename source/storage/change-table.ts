import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Score } from '../../machines/scores/top-scores.ts';
import { copyAccess, isReplaceable, makeSharedFolder, shareLikeFolder } from './access.ts';
import { backUp } from './backups.ts';
import { explaining, tryToRemove } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import { onlyAdds, overwrite } from './overwrite.ts';
import type { DataFile } from './paths.ts';
import { type SharedLock, withSharedLock } from './shared-lock.ts';
import { realFile, replaceFile, requireWritable, statOf } from './write.ts';

/** What a write did besides the change that was asked for. The player should be told. */
export type FileNews =
  | { readonly kind: 'made'; readonly path: string; readonly madeFolder: boolean }
  | {
      readonly kind: 'backup';
      readonly path: string;
      readonly backup: string;
      readonly guessedEncoding?: string;
    }
  | { readonly kind: 'repair'; readonly path: string; readonly scores: readonly Score[] };

export type OnNews = (news: FileNews) => void;

/** What the reader found that a rewrite would lose. */
interface Reading {
  readonly hasExtras: boolean;
  readonly guessedEncoding?: string;
}

export interface LockedTable extends SharedLock {
  /** The file behind any symbolic links. */
  readonly path: string;
  /** Gives the path of a backup, if one was needed. `justBefore` runs when only the write itself is left. */
  write(text: string, reading: Reading, justBefore?: () => void): string | undefined;
}

/** A kill cannot split a write of one page. */
const pageSize = 4096;

function writeTable(
  dataFile: DataFile,
  file: string,
  lock: SharedLock,
  bytes: Buffer,
  ready: () => void,
): void {
  const old = statOf(file);
  if (old && lock.bytes && !(lock.hasFolder && isReplaceable(file, old))) {
    const couldSplit = Math.max(old.size, bytes.length) > pageSize && !onlyAdds(lock.bytes, bytes);
    const spare = couldSplit ? backUp(dataFile, lock.bytes) : undefined;
    overwrite(file, lock.bytes, bytes, ready);
    if (spare?.isNew) tryToRemove(spare.path);
    return;
  }
  replaceFile(file, bytes, {
    prepare(temporary) {
      if (old) copyAccess(temporary, old);
      else shareLikeFolder(temporary);
      ready();
    },
  });
}

/** Locks the score file or the roster, making its folder if need be, and lets `change` read and write it. */
export function changeTable<T>(
  dataFile: DataFile,
  onNews: OnNews | undefined,
  change: (table: LockedTable) => T,
): T {
  const { path, named } = dataFile;
  return explaining(path, 'written', () => {
    const file = realFile(path);
    const madeFolder = !existsSync(dirname(file));
    if (madeFolder && named) makeSharedFolder(dirname(file));
    else if (madeFolder) makeFolder(dirname(file));

    function write(lock: SharedLock, text: string, reading: Reading, justBefore?: () => void) {
      const { hasExtras, guessedEncoding } = reading;
      const bytes = Buffer.from(text);
      requireWritable(path, statOf(file), bytes);
      const backup =
        lock.bytes && (hasExtras || guessedEncoding) ? backUp(dataFile, lock.bytes).path : undefined;
      writeTable(dataFile, file, lock, bytes, () => {
        justBefore?.();
        lock.check();
      });
      if (backup) onNews?.({ kind: 'backup', path, backup, guessedEncoding });
      // A slip in a name that was typed would start a second table, so that is worth saying.
      if (named && !lock.bytes) onNews?.({ kind: 'made', path, madeFolder });
      return backup;
    }

    return withSharedLock(file, (lock) =>
      change({
        ...lock,
        path: file,
        write: (...given) => explaining(path, 'written', () => write(lock, ...given)),
      }),
    );
  });
}
