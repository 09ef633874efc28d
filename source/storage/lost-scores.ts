import { at } from '../../machines/lists.ts';
import type { UnconfirmedScore } from '../../machines/play/save.ts';
import {
  offerScores,
  type Score,
  type Slots,
  type TableAfterGame,
} from '../../machines/scores/top-scores.ts';
import { countBackups } from './backups.ts';
import { orNothing } from './file-error.ts';
import { statOf } from './write.ts';

/** Two writers that could not see each other's lock write within this time of each other. */
const raceMs = 60_000;

const isSame = (one: Score, other: Score) => one.name === other.name && one.score === other.score;
const copies = (slots: Slots, score: Score) => slots.filter((slot) => isSame(slot, score)).length;

/** The scores that a game put in a table, and that the slots now lack. It counts, since two rows may be alike. */
export const missingFrom = (slots: Slots, table: TableAfterGame) =>
  table.entered.filter((score) => copies(slots, score) < copies(table.slots, score));

/** Games only ever raise the table, rank by rank. A reset or a deleted row lowers it. */
function isAtLeast(slots: Slots, floor: Slots): boolean {
  const ranked = (each: Slots) => each.map(({ score }) => score).sort((one, other) => other - one);
  const least = ranked(floor);
  return ranked(slots).every((score, rank) => score >= at(least, rank));
}

export const changedAt = (path: string) => orNothing(() => statOf(path)?.mtimeMs) ?? 0;

/** The game's scores that another writer has written over. What a person may have removed stays out. */
export function lostScores(path: string, slots: Slots, doubt: UnconfirmedScore): Score[] {
  const { before, left, rival, backups, writtenAt } = doubt;
  if (countBackups(path) > backups) return [];
  const isRace = Math.abs(changedAt(path) - writtenAt) < raceMs && !isAtLeast(before, slots);
  if (rival ? !isAtLeast(slots, rival) : !(isRace && isAtLeast(slots, before))) return [];

  const newRows = slots.filter((slot) => copies([...before, ...left.slots, ...(rival ?? [])], slot) === 0);
  const wasCorrected = ({ name, score }: Score) =>
    newRows.some((row) => row.name === name || row.score === score);
  const missing = missingFrom(slots, left).filter((score) => !wasCorrected(score));
  return [...offerScores(slots, missing).entered];
}
