import { append, emptyHistory, type History, replaceLast, toArray } from '../history.ts';
import { at, type Pair, type Side } from '../lists.ts';
import {
  type BallFace,
  callsForAppeal,
  type Delivery,
  dismisses,
  runsFor,
  type Shot,
  type Verdict,
} from './dice.ts';

export interface Ball {
  readonly shot: Shot;
  readonly delivery?: Delivery;
  readonly face: BallFace;
  readonly verdict?: Verdict;
}

export interface Innings {
  readonly name: string;
  /** Only Dice Cricket marks the computer's innings here. A match has its players' strategies instead. */
  readonly isComputer?: boolean;
  /** The runs include the head start, which is 0 unless a match gives one. */
  readonly runs: number;
  readonly headStart: number;
  readonly wickets: number;
  readonly balls: History<Ball>;
}

export interface Scorecard {
  readonly innings: Pair<Innings>;
  readonly batting: Side;
}

export const openInnings = (name: string, headStart = 0): Innings => ({
  name,
  runs: headStart,
  headStart,
  wickets: 0,
  balls: emptyHistory,
});

export const runsOffTheBat = ({ runs, headStart }: Innings) => runs - headStart;

export const atTheCrease = ({ innings, batting }: Scorecard) => innings[batting];

/** Just after a turn change, the side that rolled last is not the side at the crease. */
export const lastSideToBat = ({ innings }: Scorecard): Side => (innings[1].balls.length > 0 ? 1 : 0);
export const lastToBat = (card: Scorecard) => card.innings[lastSideToBat(card)];

export const tookWicket = ({ verdict }: Ball) => verdict !== undefined && dismisses(verdict);

export function faceBall(innings: Innings, { shot, delivery, face }: Ball): Innings {
  const ball = delivery ? { shot, delivery, face } : { shot, face };
  return { ...innings, runs: innings.runs + runsFor(face), balls: append(innings.balls, ball) };
}

export function hearAppeal(innings: Innings, verdict: Verdict): Innings {
  const { balls, wickets } = innings;
  return {
    ...innings,
    wickets: wickets + (dismisses(verdict) ? 1 : 0),
    balls: balls.last ? replaceLast(balls, { ...balls.last, verdict }) : balls,
  };
}

export function awaitsVerdict({ balls: { last } }: Innings): boolean {
  return last !== undefined && callsForAppeal(last.face) && last.verdict === undefined;
}

/** The list starts with the innings before its first ball, and then has one item for each ball. */
export function ballByBall({ name, headStart, balls }: Innings): Innings[] {
  const stages = [openInnings(name, headStart)];
  for (const [index, ball] of toArray(balls).entries()) {
    const bowled = faceBall(at(stages, index), ball);
    stages.push(ball.verdict ? hearAppeal(bowled, ball.verdict) : bowled);
  }
  return stages;
}

/** The number is zero or less once the second side is ahead. */
export const runsNeeded = ([first, second]: Pair<Innings>) => first.runs + 1 - second.runs;

export function winningSide(firstRuns: number, secondRuns: number): Side | undefined {
  if (firstRuns === secondRuns) return undefined;
  return firstRuns > secondRuns ? 0 : 1;
}

export const leader = ([first, second]: Pair<Innings>) => winningSide(first.runs, second.runs);
export const lead = ([first, second]: Pair<Innings>) => Math.abs(first.runs - second.runs);

/** The name is `undefined` while the scores are level. */
export function leaderName({ innings }: Scorecard): string | undefined {
  const side = leader(innings);
  return side === undefined ? undefined : innings[side].name;
}
