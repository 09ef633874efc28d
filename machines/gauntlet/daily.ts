import type { GauntletSetup } from './rules.ts';

/**
 * The seed is the date's digits, such as 20270309. Everyone must get the same run on the same day, so no release may
 * change this.
 */
export const dailySeed = (day: string) => Number(day.replaceAll('-', ''));

/** A rehearsal is an ordinary run that was given a day's seed, and so reveals that day's road and dice. */
export const isRehearsal = ({ setup, seed }: { setup: GauntletSetup; seed: number | null }, day: string) =>
  setup.day === undefined && !setup.perfect && seed === dailySeed(day);

/** Only a player's first attempt at a daily run counts, since later attempts know the dice. */
export const isFirstAttempt = ({ day, practice, perfect }: GauntletSetup) =>
  day !== undefined && !practice && !perfect;

/** A run that ends after its own day does not count for a streak. Dates in this form sort as text. */
export const isLate = (day: string, endedOn: string) => endedOn > day;
