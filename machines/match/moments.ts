import { leader } from '../cricket/innings.ts';
import { type BigMoment, biggestOf, heroOf, type Moment, momentsIn } from '../cricket/moments.ts';
import { type Bests, noBests } from '../play/bests.ts';
import { inningsIsOver, isLevel, type Match } from './rules.ts';

/** Personal bests are set in level matches, so a match with a handicap cannot beat one. */
export const bestsIn = (match: Match, bests: Bests) => (isLevel(match) ? bests : noBests);

/** A chase stops as soon as it is ahead, so the run that takes the lead is the winning run. */
export function matchMoments(match: Match, bests: Bests): Moment[] {
  const moments = momentsIn(match, bestsIn(match, bests));
  return moments.includes('lead') ? ['winningRun', ...moments.filter((each) => each !== 'lead')] : moments;
}

/** The computer's big moments get no flourish, since the player would not want to celebrate them. */
export function bigMatchMoment(match: Match, bests: Bests): BigMoment | undefined {
  const isDefended = match.batting === 1 && inningsIsOver(match) && leader(match.innings) === 0;
  const moment = isDefended ? 'defended' : biggestOf(matchMoments(match, bests));
  return moment && !match.players[heroOf(moment, match)].strategy ? moment : undefined;
}
