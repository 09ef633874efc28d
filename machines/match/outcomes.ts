import { clampToUncertain } from '../chance.ts';
import { runsNeeded } from '../cricket/innings.ts';
import type { CricketOdds } from '../cricket/odds.ts';
import { averagedOverAppeal, matchChances } from './odds.ts';
import { ballsLeft, biggestHit, inningsIsOver, type Match } from './rules.ts';
import { tiesFor } from './ties.ts';

/** This is the most that the chasing side could still score. */
export const runsInReach = (match: Match) =>
  match.batting === 1 && inningsIsOver(match) ? 0 : biggestHit * ballsLeft(match, match.innings[1]);

/** The chances assume perfect play. A win that can no longer happen has a chance of exactly 0. */
export function outcomesOf(match: Match): CricketOdds {
  const toTie = runsNeeded(match.innings) - 1;
  const reach = runsInReach(match);
  const mostLead = toTie + (match.batting === 0 ? biggestHit * ballsLeft(match, match.innings[0]) : 0);
  if (mostLead < 0) return { first: 0, second: 1, draw: 0 };
  if (toTie > reach) return { first: 1, second: 0, draw: 0 };
  if (reach === 0) return { first: 0, second: 0, draw: 1 };

  const ties = tiesFor(match);
  const tie = averagedOverAppeal(match, (position) => ties.chance(position));
  const [first, second] = matchChances(match);
  return {
    first: mostLead > 0 ? clampToUncertain(first - tie / 2) : 0,
    second: toTie < reach ? clampToUncertain(second - tie / 2) : 0,
    draw: tie && clampToUncertain(tie),
  };
}
