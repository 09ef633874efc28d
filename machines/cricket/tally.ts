import { toArray } from '../history.ts';
import { runsFor } from './dice.ts';
import { type Ball, type Innings, tookWicket } from './innings.ts';

export const ballsPerOver = 6;

export const runRate = (runs: number, balls: number) =>
  balls > 0 ? (runs * ballsPerOver) / balls : undefined;

export function tallyOf({ balls }: Innings) {
  const scores = toArray(balls).map(({ face }) => runsFor(face));
  const count = (score: number) => scores.filter((each) => each === score).length;
  return { fours: count(4), sixes: count(6), dots: count(0) };
}

/** Totals start before the first ball and follow each ball. A wicket is given as its ball's number, from 1. */
export function progressOf({ headStart, balls }: Innings) {
  const totals = [headStart];
  const wickets: number[] = [];
  let runs = headStart;
  for (const ball of toArray(balls)) {
    if (tookWicket(ball)) wickets.push(totals.length);
    runs += runsFor(ball.face);
    totals.push(runs);
  }
  return { totals, wickets };
}

export interface Over {
  readonly balls: readonly Ball[];
  /** This is the innings' running total at the end of the over. */
  readonly total: number;
}

/** Overs count from 0, and any that have not begun are left out. */
export function oversOf(innings: Innings, from: number, count: number): Over[] {
  const balls = toArray(innings.balls);
  const { totals } = progressOf(innings);
  const overs = [];
  for (let first = from * ballsPerOver; first < balls.length && overs.length < count; first += ballsPerOver) {
    const end = first + ballsPerOver;
    overs.push({ balls: balls.slice(first, end), total: totals[end] ?? innings.runs });
  }
  return overs;
}
