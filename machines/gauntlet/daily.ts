import type { GauntletSetup } from './rules.ts';

/**
 * The digits of a date such as 2027-03-09, as one number.
 * Everyone must get the same run on the same day, so no release may change this.
 */
export const dailySeed = (day: string) => Number(day.replaceAll('-', ''));

/** Whether a run is a player's first attempt at a daily run, which is the one that counts. */
export const isFirstAttempt = ({ day, practice, perfect }: GauntletSetup) =>
  day !== undefined && !practice && !perfect;
