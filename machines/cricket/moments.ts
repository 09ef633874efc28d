import type { History } from '../history.ts';
import type { Side } from '../lists.ts';
import type { Bests } from '../play/bests.ts';
import { runsFor } from './dice.ts';
import { type Ball, lastSideToBat, leader, type Scorecard, tookWicket } from './innings.ts';

export type Moment =
  'winningRun' | 'hundred' | 'fifty' | 'topScore' | 'personalBest' | 'lead' | 'level' | 'goldenDuck' | 'duck';

/** Only these moments get a flourish. The others are just mentioned in the commentary. */
const bigMoments = ['winningRun', 'hundred', 'fifty', 'topScore', 'personalBest', 'lead'] as const;
/** Defending a total also earns a flourish. It is not a `Moment`, since the result already describes it. */
export type BigMoment = (typeof bigMoments)[number] | 'defended';

export const biggestOf = (moments: readonly Moment[]) => bigMoments.find((big) => moments.includes(big));

/** A duck is a wicket with no run since the previous wicket. It is a golden duck if it took only one ball. */
function duckIn({ last, earlier }: History<Ball>): Moment[] {
  if (!last || !tookWicket(last)) return [];
  let rest = earlier;
  for (; rest?.last && !tookWicket(rest.last); rest = rest.earlier)
    if (runsFor(rest.last.face) > 0) return [];
  return [rest === earlier ? 'goldenDuck' : 'duck'];
}

/** The second batter must beat the first as well as the table. An empty table gives no score to beat. */
export const topScoreFor = ({ innings }: Scorecard, side: Side, { topScore }: Bests) =>
  innings[side].isComputer ? undefined : topScore && Math.max(topScore, side === 1 ? innings[0].runs : 0);

/** These are the moments that the last roll caused, with the most important first. */
export function momentsIn(card: Scorecard, bests: Bests): Moment[] {
  const side = lastSideToBat(card);
  const { runs, balls } = card.innings[side];
  const before = runs - runsFor(balls.last?.face ?? 0);
  if (before === runs) return duckIn(balls);

  const passes = (mark?: number) => mark !== undefined && before <= mark && runs > mark;
  const reaches = (step: number) => Math.floor(runs / step) > Math.floor(before / step);
  const target = side === 1 ? card.innings[0].runs : undefined;
  const happened: [Moment, boolean][] = [
    ['hundred', reaches(100)],
    ['fifty', reaches(50) && !reaches(100)],
    ['topScore', passes(topScoreFor(card, side, bests))],
    // A previous best of 0 is ignored, since beating it is no achievement.
    ['personalBest', passes(bests.personal[side] || undefined)],
    ['lead', passes(target)],
    ['level', runs === target],
  ];
  return happened.filter(([, has]) => has).map(([moment]) => moment);
}

export function bigCricketMoment(card: Scorecard, bests: Bests): BigMoment | undefined {
  const isDefended = card.innings[1].wickets > 0 && leader(card.innings) === 0;
  const moment = isDefended ? 'defended' : biggestOf(momentsIn(card, bests));
  return moment && !card.innings[heroOf(moment, card)].isComputer ? moment : undefined;
}

export const heroOf = (moment: BigMoment, card: Scorecard) =>
  moment === 'defended' ? 0 : lastSideToBat(card);
