import { existsSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  emptySlots,
  offerScores,
  type Score,
  type TableAfterGame,
} from '../../machines/scores/top-scores.ts';
import { withLock } from './lock.ts';
import type { DataFile } from './paths.ts';
import { makeScores, readScores } from './scores.ts';
import { backUp, realFile, writeAtomically } from './write.ts';

/** Gives the backup's path, if there was a file to back up. */
export function resetScores(dataFile: DataFile): string | undefined {
  return withLock(dataFile.path, () => {
    // This throws for a file that cannot be read, and such a file is never overwritten.
    readScores(dataFile);
    const backup = backUp(dataFile.path);
    writeAtomically(dataFile.path, makeScores(emptySlots));
    return backup;
  });
}

export interface Ledger {
  readonly id: string;
  /** What an earlier try noted, or another running copy. It is asked under the lock. */
  noted(): TableAfterGame | undefined;
  note(table: TableAfterGame): void;
}

/**
 * Enters a game exactly once, wherever an earlier try was killed. The new table is staged beside the score
 * file, the ledger notes that, and one rename lands it. So a noted table whose staged file is gone has landed.
 */
export function enterScores(dataFile: DataFile, offers: readonly Score[], ledger: Ledger): TableAfterGame {
  return withLock(dataFile.path, () => {
    const file = realFile(dataFile.path);
    const staged = join(dirname(file), `.${basename(file)}.${ledger.id}.staged`);
    const noted = ledger.noted();
    if (noted && !existsSync(staged)) return noted;

    const before = readScores(dataFile);
    const after = offerScores(before.slots, offers);
    const changes = after.entered.length > 0 || !before.exists;
    if (changes && (before.hasExtras || before.guessedEncoding)) backUp(dataFile.path);
    if (changes) writeAtomically(staged, makeScores(after.slots), { standsFor: dataFile.path });
    ledger.note(after);
    if (changes) renameSync(staged, file);
    else rmSync(staged, { force: true });
    return after;
  });
}
