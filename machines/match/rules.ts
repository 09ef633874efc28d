import { type BallRoll, ballDie, bowlDie, mostRunsFrom, type Shot } from '../cricket/dice.ts';
import {
  atTheCrease,
  awaitsVerdict,
  ballByBall,
  type Innings,
  lead,
  leader,
  runsNeeded,
  type Scorecard,
  tookWicket,
} from '../cricket/innings.ts';
import { ballsPerOver } from '../cricket/tally.ts';
import type { Die } from '../dice/die.ts';
import { toArray } from '../history.ts';
import type { Limits } from '../input.ts';
import type { Pair, Side } from '../lists.ts';

export const oversLimits: Limits = { what: 'Overs', min: 1, max: 20 };
export const wicketsLimits: Limits = { what: 'Wickets', min: 1, max: 10 };

export interface Format {
  readonly overs: number;
  readonly wickets: number;
}

export const defaultFormat: Format = { overs: 5, wickets: 3 };

export const shots: readonly Shot[] = ['block', 'bat', 'slog'];
export const shotDice: Readonly<Record<Shot, Die<BallRoll>>> = {
  block: ballDie('Block', 'block', [0, 0, 0, 1, 1, 2]),
  bat: { ...bowlDie, name: 'Bat' },
  slog: ballDie('Slog', 'slog', [4, 4, 6, 6, 'OUT', 'OUT']),
};

export const biggestHit = Math.max(...shots.map((shot) => mostRunsFrom(shotDice[shot])));

export const strategies = ['steady', 'perfect'] as const;
export type Strategy = (typeof strategies)[number];

export interface Player {
  readonly name: string;
  /** This is the computer's strategy, or `undefined` if a person plays the side. */
  readonly strategy?: Strategy;
}

export interface MatchSetup extends Format {
  /** The players are in batting order. */
  readonly players: Pair<Player>;
  readonly byToss?: boolean;
}

export interface Match extends MatchSetup, Scorecard {}

export const ballsLeft = ({ overs }: Format, { balls }: Innings) => overs * ballsPerOver - balls.length;
export const wicketsLeft = (format: Format, innings: Innings) => format.wickets - innings.wickets;

export const isAllOut = (format: Format, innings: Innings) => wicketsLeft(format, innings) === 0;

export function inningsIsOver(match: Match): boolean {
  const innings = atTheCrease(match);
  if (awaitsVerdict(innings)) return false;
  const chaseIsWon = match.batting === 1 && runsNeeded(match.innings) <= 0;
  return chaseIsWon || ballsLeft(match, innings) === 0 || isAllOut(match, innings);
}

export interface Margin {
  readonly winner: Side;
  readonly by: number;
  readonly unit: 'run' | 'wicket';
}

/** The margin is `undefined` for a tie. */
export function marginOf(match: Match): Margin | undefined {
  const winner = leader(match.innings);
  if (winner === undefined) return undefined;
  return winner === 0
    ? { winner, by: lead(match.innings), unit: 'run' }
    : { winner, by: wicketsLeft(match, match.innings[1]), unit: 'wicket' };
}

export const runRate = (runs: number, balls: number) =>
  balls > 0 ? (runs * ballsPerOver) / balls : undefined;

/** Each item is the innings as it stood when a wicket fell. */
export const fallOfWickets = (innings: Innings) =>
  ballByBall(innings).filter(({ balls: { last } }) => last && tookWicket(last));

/** A completed over is still shown until the next over's first ball. */
export const thisOver = ({ balls }: Innings) => toArray(balls, balls.length % ballsPerOver || ballsPerOver);
