import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Score } from '../../machines/scores/top-scores.ts';
import { copyAccess, isReplaceable, makeSharedFolder, shareLikeFolder } from './access.ts';
import { backUp } from './backups.ts';
import { tryToRemove, withFileErrors } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import { onlyAdds, overwrite } from './overwrite.ts';
import type { DataFile } from './paths.ts';
import { type SharedLock, withSharedLock } from './shared-lock.ts';
import { realFile, replaceFile, requireWritable, statOf } from './write.ts';

/** A write can also create, back up or repair a file, and the player should be told when it does. */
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

/** These are the things in a file that a rewrite would lose, so either of them calls for a backup. */
interface RewriteLosses {
  readonly hasExtras: boolean;
  readonly guessedEncoding?: string;
}

export interface LockedTable extends SharedLock {
  /** This is the real path, with symbolic links followed. */
  readonly path: string;
  /** Returns the path of a backup, if one was needed. `justBefore` runs as the last step before the write. */
  write(text: string, losses: RewriteLosses, justBefore?: () => void): string | undefined;
}

/** Killing a process cannot interrupt a write of up to one page, so only a larger file needs a temporary backup. */
const pageSize = 4096;

function writeTable(
  dataFile: DataFile,
  file: string,
  lock: SharedLock,
  bytes: Buffer,
  ready: () => void,
): void {
  const old = statOf(file);
  if (old && lock.bytes && !(lock.canWriteFolder && isReplaceable(file, old))) {
    const couldSplit = Math.max(old.size, bytes.length) > pageSize && !onlyAdds(lock.bytes, bytes);
    const backup = couldSplit ? backUp(dataFile, lock.bytes) : undefined;
    overwrite(file, lock.bytes, bytes, ready);
    if (backup?.isNew) tryToRemove(backup.path);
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
  return withFileErrors(path, 'written', () => {
    const file = realFile(path);
    const madeFolder = !existsSync(dirname(file));
    if (madeFolder && named) makeSharedFolder(dirname(file));
    else if (madeFolder) makeFolder(dirname(file));

    function write(lock: SharedLock, text: string, losses: RewriteLosses, justBefore?: () => void) {
      const { hasExtras, guessedEncoding } = losses;
      const bytes = Buffer.from(text);
      requireWritable(path, statOf(file), bytes);
      const backup =
        lock.bytes && (hasExtras || guessedEncoding) ? backUp(dataFile, lock.bytes).path : undefined;
      writeTable(dataFile, file, lock, bytes, () => {
        justBefore?.();
        lock.check();
      });
      if (backup) onNews?.({ kind: 'backup', path, backup, guessedEncoding });
      // A mistyped path would silently start a second table, so the player is told that the file is new.
      if (named && !lock.bytes) onNews?.({ kind: 'made', path, madeFolder });
      return backup;
    }

    return withSharedLock(file, (lock) =>
      change({
        ...lock,
        path: file,
        write: (...given) => withFileErrors(path, 'written', () => write(lock, ...given)),
      }),
    );
  });
}
