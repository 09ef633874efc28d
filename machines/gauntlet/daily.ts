import type { GauntletSetup } from './rules.ts';

/**
 * The digits of a date such as 2027-03-09, as one number.
 * Everyone must get the same run on the same day, so no release may change this.
 */
export const dailySeed = (day: string) => Number(day.replaceAll('-', ''));

/** Whether a player's ordinary run was given a day's seed, and so has that day's road and dice. */
export const isRehearsal = ({ setup, seed }: { setup: GauntletSetup; seed: number | null }, day: string) =>
  setup.day === undefined && !setup.perfect && seed === dailySeed(day);

/** Whether a run is a player's first attempt at a daily run, which is the one that counts. */
export const isFirstAttempt = ({ day, practice, perfect }: GauntletSetup) =>
  day !== undefined && !practice && !perfect;
