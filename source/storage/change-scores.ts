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
import { lostScores, missingFrom, modifiedAt } from './lost-scores.ts';
import type { DataFile } from './paths.ts';
import { makeScores, parseScores, scoresFrom } from './scores.ts';
import { longestStallMs } from './shared-lock.ts';

/** Empties the table, and returns the path of its backup if there was a file to back up. */
export function resetScores(dataFile: DataFile): string | undefined {
  return changeTable(dataFile, undefined, (file) => {
    // Parsing throws if the file is unreadable, which keeps such a file from being overwritten.
    scoresFrom(dataFile, file.bytes);
    return file.write(makeScores(emptySlots), { hasExtras: true });
  });
}

/**
 * A ledger records how far one game has got with entering its scores, so that it can go on after a crash. It is
 * used only under the score file's lock.
 */
export interface Ledger {
  readonly id: string;
  read(): ScoreEntry;
  write(entry: ScoreEntry): void;
}

interface EarlierTries {
  /** This says whether the last try reached the score file. It is `undefined` if there is no evidence either way. */
  readonly wasWritten?: boolean;
  readonly leftovers: readonly string[];
}

function earlierTries({ path, staleClaims }: LockedTable, id: string): EarlierTries {
  const claims = staleClaims.filter(({ intent }) => intent?.game === id);
  const found = claims.map(({ outcome }) => outcome);
  // The first release wrote the new table to this file and then renamed it, so finding it means that the table
  // was never written.
  const staged = [join(dirname(path), `.${basename(path)}.${id}.staged`)].filter(existsSync);
  const leftovers = [...claims.map((claim) => claim.path), ...staged];
  if (found.includes('written')) return { wasWritten: true, leftovers };
  return { wasWritten: found.includes('unwritten') || staged.length > 0 ? false : undefined, leftovers };
}

/** If no claim shows how an interrupted write ended, the table is searched for the game's scores. */
function stillToEnter(
  entering: TableAfterGame,
  slots: Slots,
  { wasWritten }: EarlierTries,
): readonly Score[] {
  if (wasWritten === undefined) return missingFrom(slots, entering);
  return wasWritten ? [] : entering.entered;
}

function unconfirmedScoreOf(
  { path }: DataFile,
  file: LockedTable,
  id: string,
  before: Slots,
  left: TableAfterGame,
): UnconfirmedScore | undefined {
  if (left.entered.length === 0 || file.isExclusive()) return undefined;
  const stalled = file.staleClaims.find(
    ({ intent, age }) => intent && intent.game !== id && age < longestStallMs,
  );
  const text = stalled?.intent?.after;
  const rival =
    text === undefined ? undefined : attempt(() => parseScores(file.path, Buffer.from(text, 'latin1')));
  return {
    before,
    left,
    rival: rival instanceof FileError ? undefined : rival?.slots,
    backups: countBackups(path),
    writtenAt: modifiedAt(file.path),
    until: Date.now() + longestStallMs,
  };
}

/**
 * Enters a game's scores exactly once, even if an earlier try was interrupted, and restores any that a stalled
 * writer overwrote. To allow that, the ledger records the entry just before the table is written, and confirms
 * it just after.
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

    const toEnter = entering ? stillToEnter(entering, before.slots, earlier) : table ? lost : offers;
    const alreadyEntered = entering?.entered.filter((score) => !toEnter.includes(score)) ?? [];
    const after = offerScores(before.slots, toEnter);
    const writes = after.entered.length > 0 || (!before.exists && !entering);
    if (writes) {
      const text = makeScores(after.slots);
      let isInLedger = false;
      const failure = attempt(() =>
        file.write(text, before, () => {
          file.recordIntent(ledger.id, text);
          earlier.leftovers.forEach(tryToRemove);
          isInLedger = true;
          ledger.write({ table, doubt, entering: after });
        }),
      );
      if (failure instanceof FileError) {
        if (isInLedger)
          attempt(() =>
            ledger.write({ table, doubt, entering: alreadyEntered.length > 0 ? entering : undefined }),
          );
        throw failure;
      }
    }

    if (table && writes) onNews?.({ kind: 'repair', path: dataFile.path, scores: after.entered });
    const outcome = table ?? { slots: after.slots, entered: [...alreadyEntered, ...after.entered] };
    const confirm = () =>
      ledger.write({
        table: outcome,
        doubt: unconfirmedScoreOf(dataFile, file, ledger.id, before.slots, after),
      });
    // Once the table is written the scores are saved, so a failure to confirm them must not be reported as an
    // error.
    if (writes) attempt(confirm);
    else confirm();
    earlier.leftovers.forEach(tryToRemove);
    return outcome;
  });
}
