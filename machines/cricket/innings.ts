import type { BallFace, BallRoll, Shot, Verdict } from '../dice/die.ts';
import { at, mapPair, type Pair, type Side } from '../lists.ts';
import { callsForAppeal, dismisses, runsFor } from './dice.ts';

export interface Ball {
  readonly shot: Shot;
  readonly face: BallFace;
  readonly verdict?: Verdict;
}

export interface Innings {
  readonly name: string;
  readonly runs: number;
  readonly wickets: number;
  readonly balls: readonly Ball[];
}

export interface Scorecard {
  readonly innings: Pair<Innings>;
  readonly batting: Side;
}

export const openInnings = (name: string): Innings => ({ name, runs: 0, wickets: 0, balls: [] });
export const openScorecard = (names: Pair<string>): Scorecard => ({
  innings: mapPair(names, openInnings),
  batting: 0,
});

export const atTheCrease = ({ innings, batting }: Scorecard) => innings[batting];
export const tookWicket = ({ verdict }: Ball) => verdict !== undefined && dismisses(verdict);

export function faceBall(innings: Innings, { shot, face }: Omit<BallRoll, 'type'>): Innings {
  return { ...innings, runs: innings.runs + runsFor(face), balls: [...innings.balls, { shot, face }] };
}

export function hearAppeal(innings: Innings, verdict: Verdict): Innings {
  const { balls, wickets } = innings;
  return {
    ...innings,
    wickets: wickets + (dismisses(verdict) ? 1 : 0),
    balls: balls.with(-1, { ...at(balls, balls.length - 1), verdict }),
  };
}

export function awaitsVerdict({ balls }: Innings): boolean {
  const last = balls.at(-1);
  return last !== undefined && callsForAppeal(last.face) && last.verdict === undefined;
}

/** The innings as it stood before its first ball and after each one. */
export function ballByBall({ name, balls }: Innings): Innings[] {
  const stages = [openInnings(name)];
  for (const [index, ball] of balls.entries()) {
    const bowled = faceBall(at(stages, index), ball);
    stages.push(ball.verdict ? hearAppeal(bowled, ball.verdict) : bowled);
  }
  return stages;
}

/** What the second side still needs in order to win: zero or less once it is ahead. */
export const runsNeeded = ([first, second]: Pair<Innings>) => first.runs + 1 - second.runs;

export function winningSide(firstRuns: number, secondRuns: number): Side | undefined {
  if (firstRuns === secondRuns) return undefined;
  return firstRuns > secondRuns ? 0 : 1;
}

export const leader = ([first, second]: Pair<Innings>) => winningSide(first.runs, second.runs);
export const lead = ([first, second]: Pair<Innings>) => Math.abs(first.runs - second.runs);
