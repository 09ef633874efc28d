import { at } from '../../machines/lists.ts';
import type { UnconfirmedScore } from '../../machines/play/save.ts';
import {
  offerScores,
  type Score,
  type Slots,
  type TableAfterGame,
} from '../../machines/scores/top-scores.ts';
import { countBackups } from './backups.ts';
import { orUndefined } from './file-error.ts';
import { statOf } from './write.ts';

/** A change to the table this soon after ours may come from a writer that could not see our lock. */
const raceMs = 60_000;

const isSame = (one: Score, other: Score) => one.name === other.name && one.score === other.score;
const copies = (slots: Slots, score: Score) => slots.filter((slot) => isSame(slot, score)).length;

/** Lists a game's scores that the table now lacks. Copies are counted, since two rows may be identical. */
export const missingFrom = (slots: Slots, table: TableAfterGame) =>
  table.entered.filter((score) => copies(slots, score) < copies(table.slots, score));

/** A game never lowers the score at any rank, so a lower table means that a person reset it or deleted a row. */
function isAtLeast(slots: Slots, floor: Slots): boolean {
  const ranked = (each: Slots) => each.map(({ score }) => score).sort((one, other) => other - one);
  const least = ranked(floor);
  return ranked(slots).every((score, rank) => score >= at(least, rank));
}

export const modifiedAt = (path: string) => orUndefined(() => statOf(path)?.mtimeMs) ?? 0;

/** Lists a game's scores that another writer overwrote, but none that a person may have removed on purpose. */
export function lostScores(path: string, slots: Slots, doubt: UnconfirmedScore): Score[] {
  const { before, left, rival, backups, writtenAt } = doubt;
  if (countBackups(path) > backups) return [];
  const isRace = Math.abs(modifiedAt(path) - writtenAt) < raceMs && !isAtLeast(before, slots);
  if (rival ? !isAtLeast(slots, rival) : !(isRace && isAtLeast(slots, before))) return [];

  const newRows = slots.filter((slot) => copies([...before, ...left.slots, ...(rival ?? [])], slot) === 0);
  const wasCorrected = ({ name, score }: Score) =>
    newRows.some((row) => row.name === name || row.score === score);
  const missing = missingFrom(slots, left).filter((score) => !wasCorrected(score));
  return [...offerScores(slots, missing).entered];
}
