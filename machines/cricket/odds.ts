import { clampToUncertain } from '../chance.ts';
import { range, sum } from '../lists.ts';
import { ballOdds, bowlDie, chanceAppealSucceeds } from './dice.ts';
import { atTheCrease, awaitsVerdict, type Scorecard } from './innings.ts';

const { wicket, scores } = ballOdds(bowlDie);
const scoring = scores.filter(({ runs }) => runs > 0);
/** A ball that neither scores nor takes a wicket changes nothing, so chances are taken out of the other balls. */
const decisive = wicket + sum(scoring.map(({ chance }) => chance));

/** A higher score has a chance below 1e-17, which is too small to change any sum. */
const longestInnings = 800;

/** Each total's chance is worked out from the totals one scoring ball below it, and is then remembered. */
function byTotal(atZero: number, belowZero: number): (total: number) => number {
  const known = [atZero];
  const lookUp = (total: number) => known[total] ?? belowZero;
  return (total) => {
    while (known.length <= total) {
      let reached = 0;
      for (const { runs, chance } of scoring) reached += chance * lookUp(known.length - runs);
      known.push(reached / decisive);
    }
    return lookUp(total);
  };
}

export const chanceOfExactly = byTotal(wicket / decisive, 0);
export const chanceOfAtLeast = byTotal(1, 1);
export const meanRuns = sum(scores.map(({ runs, chance }) => runs * chance)) / wicket;

export interface CricketOdds {
  readonly first: number;
  readonly second: number;
  readonly draw: number;
}

const noOdds: CricketOdds = { first: 0, second: 0, draw: 0 };

const plus = (total: CricketOdds, weight: number, odds: CricketOdds): CricketOdds => ({
  first: total.first + weight * odds.first,
  second: total.second + weight * odds.second,
  draw: total.draw + weight * odds.draw,
});

const decided = (behind: number): CricketOdds => ({
  first: behind > 0 ? 1 : 0,
  second: behind < 0 ? 1 : 0,
  draw: behind === 0 ? 1 : 0,
});

const chasing = (behind: number): CricketOdds => ({
  first: 1 - chanceOfAtLeast(behind),
  second: chanceOfAtLeast(behind + 1),
  draw: chanceOfExactly(behind),
});

function setting(runs: number): CricketOdds {
  let odds = noOdds;
  for (let more = 0; more < longestInnings; more++)
    odds = plus(odds, chanceOfExactly(more), chasing(runs + more));
  return odds;
}

export function cricketOdds(card: Scorecard): CricketOdds {
  const [first, second] = card.innings;
  const behind = first.runs - second.runs;
  if (second.wickets > 0 || behind < 0) return decided(behind);

  const batsOn = card.batting === 0 ? setting(behind) : chasing(behind);
  const isOut = card.batting === 0 ? chasing(behind) : decided(behind);
  const danger = awaitsVerdict(atTheCrease(card)) ? chanceAppealSucceeds : 0;
  const odds = plus(plus(noOdds, danger, isOut), 1 - danger, batsOn);
  const caughtUp = card.batting === 1 && behind === 0;
  return {
    first: caughtUp ? 0 : clampToUncertain(odds.first),
    second: clampToUncertain(odds.second),
    draw: clampToUncertain(odds.draw),
  };
}

export const chanceOfDraw = () => setting(0).draw;

/** The spread is the standard deviation of an innings' runs. */
export const spreadOfRuns = () =>
  Math.sqrt(sum(range(longestInnings).map((runs) => chanceOfExactly(runs) * (runs - meanRuns) ** 2)));
