import { lastSideToBat } from '../cricket/innings.ts';
import { biggestOf, type Moment, momentsIn } from '../cricket/moments.ts';
import type { Bests } from '../play/bests.ts';
import type { Match } from './rules.ts';

/** A chase stops as soon as it is ahead, so the run that takes the lead is the winning run. */
export function matchMoments(match: Match, bests: Bests): Moment[] {
  const moments = momentsIn(match, bests);
  return moments.includes('lead') ? ['winningRun', ...moments.filter((each) => each !== 'lead')] : moments;
}

/** Nobody cheers the computer. */
export const bigMatchMoment = (match: Match, bests: Bests) =>
  match.players[lastSideToBat(match)].strategy ? undefined : biggestOf(matchMoments(match, bests));
