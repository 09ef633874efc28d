import { leader } from '../cricket/innings.ts';
import { type BigMoment, biggestOf, heroOf, type Moment, momentsIn } from '../cricket/moments.ts';
import type { Bests } from '../play/bests.ts';
import { inningsIsOver, type Match } from './rules.ts';

/** A chase stops as soon as it is ahead, so the run that takes the lead is the winning run. */
export function matchMoments(match: Match, bests: Bests): Moment[] {
  const moments = momentsIn(match, bests);
  return moments.includes('lead') ? ['winningRun', ...moments.filter((each) => each !== 'lead')] : moments;
}

/** The computer's big moments get no flourish, since the player would not want to celebrate them. */
export function bigMatchMoment(match: Match, bests: Bests): BigMoment | undefined {
  const isDefended = match.batting === 1 && inningsIsOver(match) && leader(match.innings) === 0;
  const moment = isDefended ? 'defended' : biggestOf(matchMoments(match, bests));
  return moment && !match.players[heroOf(moment, match)].strategy ? moment : undefined;
}
