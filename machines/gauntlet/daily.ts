import type { History } from '../history.ts';
import { nameKey } from '../names.ts';
import type { GauntletSetup } from './rules.ts';

/**
 * The seed is the date's digits, such as 20270309. Everyone must get the same run on the same day, so no release may
 * change this.
 */
export const dailySeed = (day: string) => Number(day.replaceAll('-', ''));

interface SeededRun {
  readonly setup: GauntletSetup;
  readonly seed: number | null;
}

/** The day is `undefined` for a seed that is not a date's digits. */
function dayOf(seed: number | null): string | undefined {
  return /^(20\d\d)(0[1-9]|1[0-2])([0-3]\d)$/.exec(`${seed}`)?.slice(1).join('-');
}

/** A rehearsal is on a day's road without being a person's daily run, and so gives away that road and its dice. */
export const isRehearsal = ({ setup, seed }: SeededRun, day: string) =>
  (setup.day === undefined || setup.perfect === true) && seed === dailySeed(day);

/** The settings keep this note for a hero who has begun a day's run. The bare day is the note for everyone. */
export const seenBy = (day: string, name: string) => `${day} ${nameKey(name)}`;

/** A rehearsal gives the road away as soon as it opens, and a daily run once its recruit is kept. */
export function seenIn({ setup, seed, log }: SeededRun & { log: History<unknown> }): string | undefined {
  if (setup.day === undefined) return dayOf(seed);
  return log.length > 0 ? seenBy(setup.day, setup.name) : undefined;
}

/** Only a player's first attempt at a daily run counts, since later attempts know the dice. */
export const isFirstAttempt = ({ day, practice, perfect }: GauntletSetup) =>
  day !== undefined && !practice && !perfect;

/** A run that ends after its own day does not count for a streak. Dates in this form sort as text. */
export const isLate = (day: string, endedOn: string) => endedOn > day;
