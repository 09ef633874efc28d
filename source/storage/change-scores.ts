import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { ScoreEntry, UnconfirmedScore } from '../../machines/play/save.ts';
import {
  emptySlots,
  offerScores,
  type Score,
  type Slots,
  type TableAfterGame,
} from '../../machines/scores/top-scores.ts';
import { countBackups } from './backups.ts';
import { changeTable, type LockedTable, type OnNews } from './change-table.ts';
import { attempt, FileError, tryToRemove } from './file-error.ts';
import { changedAt, lostScores, missingFrom } from './lost-scores.ts';
import type { DataFile } from './paths.ts';
import { makeScores, parseScores, scoresFrom } from './scores.ts';
import { longestStallMs } from './shared-lock.ts';

/** Gives the backup's path, if there was a file to back up. */
export function resetScores(dataFile: DataFile): string | undefined {
  return changeTable(dataFile, undefined, (file) => {
    // This throws for a file that cannot be read, and such a file is never overwritten.
    scoresFrom(dataFile, file.bytes);
    return file.write(makeScores(emptySlots), { hasExtras: true });
  });
}

/** Where a game keeps track of its entry. It is read and written under the score file's lock. */
export interface Ledger {
  readonly id: string;
  read(): ScoreEntry;
  write(entry: ScoreEntry): void;
}

interface EarlierTries {
  /** Whether the last one reached the file, if anything shows it. */
  readonly wasWritten?: boolean;
  readonly leftovers: readonly string[];
}

function earlierTries({ path, passed }: LockedTable, id: string): EarlierTries {
  const claims = passed.filter(({ intent }) => intent?.game === id);
  const found = claims.map(({ finding }) => finding);
  // The first release put the new table here, and then renamed it into place.
  const staged = [join(dirname(path), `.${basename(path)}.${id}.staged`)].filter(existsSync);
  const leftovers = [...claims.map((claim) => claim.path), ...staged];
  if (found.includes('written')) return { wasWritten: true, leftovers };
  return { wasWritten: found.includes('unwritten') || staged.length > 0 ? false : undefined, leftovers };
}

/** With nothing to show how a cut-short entry ended, the table itself decides. */
function stillToEnter(
  entering: TableAfterGame,
  slots: Slots,
  { wasWritten }: EarlierTries,
): readonly Score[] {
  if (wasWritten === undefined) return missingFrom(slots, entering);
  return wasWritten ? [] : entering.entered;
}

function doubtAbout(
  { path }: DataFile,
  file: LockedTable,
  id: string,
  before: Slots,
  left: TableAfterGame,
): UnconfirmedScore | undefined {
  if (left.entered.length === 0 || file.isSure()) return undefined;
  const stalled = file.passed.find(({ intent, age }) => intent && intent.game !== id && age < longestStallMs);
  const text = stalled?.intent?.after;
  const rival =
    text === undefined ? undefined : attempt(() => parseScores(file.path, Buffer.from(text, 'latin1')));
  return {
    before,
    left,
    rival: rival instanceof FileError ? undefined : rival?.slots,
    backups: countBackups(path),
    writtenAt: changedAt(file.path),
    until: Date.now() + longestStallMs,
  };
}

/**
 * Enters a game exactly once, wherever an earlier try was cut short, and puts back what a stalled writer wrote
 * over. The ledger notes the entry just before the table is written, and confirms it just after.
 */
export function enterScores(
  dataFile: DataFile,
  offers: readonly Score[],
  ledger: Ledger,
  onNews?: OnNews,
): TableAfterGame {
  return changeTable(dataFile, onNews, (file) => {
    const { table, entering, doubt } = ledger.read();
    const before = scoresFrom(dataFile, file.bytes);
    const earlier = earlierTries(file, ledger.id);
    const lost = doubt ? lostScores(dataFile.path, before.slots, doubt) : [];
    if (table && !entering && lost.length === 0) return table;

    const owed = entering ? stillToEnter(entering, before.slots, earlier) : table ? lost : offers;
    const landed = entering?.entered.filter((score) => !owed.includes(score)) ?? [];
    const after = offerScores(before.slots, owed);
    const writes = after.entered.length > 0 || (!before.exists && !entering);
    if (writes) {
      const text = makeScores(after.slots);
      let isNoted = false;
      const failure = attempt(() =>
        file.write(text, before, () => {
          file.announce(ledger.id, text);
          earlier.leftovers.forEach(tryToRemove);
          isNoted = true;
          ledger.write({ table, doubt, entering: after });
        }),
      );
      if (failure instanceof FileError) {
        if (isNoted)
          attempt(() => ledger.write({ table, doubt, entering: landed.length > 0 ? entering : undefined }));
        throw failure;
      }
    }

    if (table && writes) onNews?.({ kind: 'repair', path: dataFile.path, scores: after.entered });
    const outcome = table ?? { slots: after.slots, entered: [...landed, ...after.entered] };
    const confirm = () =>
      ledger.write({ table: outcome, doubt: doubtAbout(dataFile, file, ledger.id, before.slots, after) });
    // Once the table is written the scores are in, whatever becomes of the note.
    if (writes) attempt(confirm);
    else confirm();
    earlier.leftovers.forEach(tryToRemove);
    return outcome;
  });
}
