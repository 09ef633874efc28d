import * as v from 'valibot';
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
import { bothSides, otherSide, type Side } from '../lists.ts';
import { pair, storedName, whole, within } from '../schemas.ts';
import type { Pairing } from './bowling.ts';

export const oversLimits: Limits = { what: 'Overs', min: 1, max: 20 };
export const bowlingOversLimits: Limits = { what: 'Overs with bowling', min: 1, max: 5 };
export const wicketsLimits: Limits = { what: 'Wickets', min: 1, max: 10 };
export const headStartLimits: Limits = { what: 'A head start', min: 1, max: 99 };

const formatSchema = v.object({
  overs: within(oversLimits),
  wickets: within(wicketsLimits),
  /** Only a match with bowling may have a handicap or a head start. */
  bowling: v.optional(v.boolean()),
  /** A handicap gives extra wickets to one side, which is named by its place in the batting order. */
  handicap: v.optional(v.object({ side: v.picklist(bothSides), wickets: whole(1) })),
  /** One side begins with these runs already on the board. */
  headStart: v.optional(v.object({ side: v.picklist(bothSides), runs: within(headStartLimits) })),
});
export type Format = Readonly<v.InferOutput<typeof formatSchema>>;

export const defaultFormat: Format = { overs: 5, wickets: 3 };
/** The commands keep the default that they were released with. */
export const commandBowlingFormat: Format = { overs: 2, wickets: 2, bowling: true };
/** With only two wickets, a side is too often all out before anyone's habit can be read. */
export const bowlingFormat: Format = { overs: 2, wickets: 3, bowling: true };

/** This takes the format out of a larger object. One without bowling gains no field, so it is saved as it always was. */
export const formatOf = ({ overs, wickets, bowling, handicap, headStart }: Format): Format => ({
  overs,
  wickets,
  ...(bowling && { bowling }),
  ...(handicap && { handicap }),
  ...(headStart && { headStart }),
});

export const isLevel = ({ handicap, headStart }: Format) => !handicap && !headStart;

export const headStartFor = ({ headStart }: Format, side: Side) =>
  headStart?.side === side ? headStart.runs : 0;

export const wicketsFor = ({ wickets, handicap }: Format, side: Side) =>
  wickets + (handicap?.side === side ? handicap.wickets : 0);

/** No side may have more wickets than the limit, even with a handicap. */
export const mostExtraWickets = ({ wickets }: Format) => wicketsLimits.max - wickets;

export const shots: readonly Shot[] = ['block', 'bat', 'slog'];
export const shotDice: Readonly<Record<Shot, Die<BallRoll>>> = {
  block: ballDie('Block', 'block', [0, 0, 0, 1, 1, 2]),
  bat: { ...bowlDie, name: 'Bat' },
  slog: ballDie('Slog', 'slog', [4, 4, 6, 6, 'OUT', 'OUT']),
};

export const biggestHit = Math.max(...shots.map((shot) => mostRunsFrom(shotDice[shot])));

/** These opponents bowl and bat with a habit that can be read. The mystery's changes with the seed. */
export const readables = ['rookie', 'captain', 'veteran', 'mystery'] as const;
export type Readable = (typeof readables)[number];

export const strategies = ['steady', ...readables, 'perfect'] as const;
export type Strategy = (typeof strategies)[number];

export const strategiesFor = ({ bowling }: Pick<Format, 'bowling'>): readonly Strategy[] =>
  bowling ? [...readables, 'perfect'] : ['steady', 'perfect'];

const player = v.object({
  name: storedName,
  /** This is the computer's strategy, or `undefined` if a person plays the side. */
  strategy: v.optional(v.picklist(strategies)),
});
export type Player = Readonly<v.InferOutput<typeof player>>;

const setupFields = v.object({
  ...formatSchema.entries,
  /** The players are in batting order. */
  players: pair(player),
  byToss: v.optional(v.boolean()),
});
export type MatchSetup = Readonly<v.InferOutput<typeof setupFields>>;

function partsAgree(setup: MatchSetup): boolean {
  const { bowling, overs, handicap, players } = setup;
  const fitsFormat = bowling
    ? overs <= bowlingOversLimits.max && (handicap?.wickets ?? 0) <= mostExtraWickets(setup)
    : isLevel(setup);
  return fitsFormat && players.every(({ strategy }) => !strategy || strategiesFor(setup).includes(strategy));
}

export const matchSetupSchema = v.pipe(setupFields, v.check(partsAgree));

export interface Match extends MatchSetup, Scorecard {
  /** Both sides have shown this pair, and its die is still to be rolled. */
  readonly pair?: Pairing;
}

/** In a rematch the other side bats first, and a handicap or a head start stays with its player. */
export function rematchOf(setup: MatchSetup): MatchSetup {
  const { players, handicap, headStart } = setup;
  return {
    ...formatOf({
      ...setup,
      handicap: handicap && { ...handicap, side: otherSide(handicap.side) },
      headStart: headStart && { ...headStart, side: otherSide(headStart.side) },
    }),
    players: [players[1], players[0]],
  };
}

export const ballsLeft = ({ overs }: Format, { balls }: Innings) => overs * ballsPerOver - balls.length;
/** The innings must be one of the match's own two. */
export const wicketsLeft = (match: Match, innings: Innings) =>
  wicketsFor(match, innings === match.innings[0] ? 0 : 1) - innings.wickets;

export const isAllOut = (match: Match, innings: Innings) => wicketsLeft(match, innings) === 0;

export function inningsIsOver(match: Match): boolean {
  const innings = atTheCrease(match);
  if (awaitsVerdict(innings)) return false;
  const chaseIsWon = match.batting === 1 && runsNeeded(match.innings) <= 0;
  return chaseIsWon || ballsLeft(match, innings) === 0 || isAllOut(match, innings);
}

/** The margin is `undefined` for a tie. */
export function marginOf(match: Match) {
  const winner = leader(match.innings);
  if (winner === undefined) return undefined;
  return winner === 0
    ? { winner, by: lead(match.innings), unit: 'run' }
    : { winner, by: wicketsLeft(match, match.innings[1]), unit: 'wicket' };
}

/** Each item is the innings as it stood when a wicket fell. */
export const fallOfWickets = (innings: Innings) =>
  ballByBall(innings).filter(({ balls: { last } }) => last && tookWicket(last));

/** A completed over is still shown until the next over's first ball. */
export const thisOver = ({ balls }: Innings) => toArray(balls, balls.length % ballsPerOver || ballsPerOver);
