import { clampToUncertain, clampUnlessZero, tieTolerance } from '../chance.ts';
import { chanceAppealSucceeds, type Shot } from '../cricket/dice.ts';
import { atTheCrease, awaitsVerdict, leader } from '../cricket/innings.ts';
import { ballsPerOver } from '../cricket/tally.ts';
import { at, otherSide, type Pair, range } from '../lists.ts';
import { type Pairing, placeOf } from './bowling.ts';
import {
  ballsLeft,
  type Format,
  inningsIsOver,
  type Match,
  mostExtraWickets,
  type Strategy,
  wicketsFor,
  wicketsLeft,
} from './rules.ts';
import { canDrawLevel, type Position, preference, Solver, solverFor } from './solver.ts';
import { equilibrium, type Mix } from './zero-sum.ts';

function positionOf(match: Match): Position {
  const { batting, innings } = match;
  return {
    batting,
    ballsLeft: ballsLeft(match, innings[batting]),
    wicketsLeft: wicketsLeft(match, innings[batting]),
    lead: innings[batting].runs - innings[otherSide(batting)].runs,
  };
}

/** While an appeal is pending, the figure is the average over its possible verdicts. */
export function averagedOverAppeal(match: Match, figure: (position: Position) => number): number {
  const position = positionOf(match);
  const danger = awaitsVerdict(atTheCrease(match)) ? chanceAppealSucceeds : 0;
  const ifOut = danger && figure({ ...position, wicketsLeft: position.wicketsLeft - 1 });
  return danger * ifOut + (1 - danger) * figure(position);
}

export function openingChance(format: Format): number {
  const solver = solverFor(format);
  return solver.chance({
    batting: 0,
    ballsLeft: format.overs * ballsPerOver,
    wicketsLeft: wicketsFor(format, 0),
    lead: solver.openingLead,
  });
}

const usefulByFormat = new Map<string, number>();

/** An extra wicket is worth offering while it adds at least a point and a half to its side's chance. */
export function usefulExtraWickets({ overs, wickets }: Format): number {
  const key = `${overs}/${wickets}`;
  const known = usefulByFormat.get(key);
  if (known !== undefined) return known;
  const most = mostExtraWickets({ overs, wickets });
  // The first side's chance with every smaller number of wickets is in the same table, so one solver is enough.
  const solver = new Solver({ overs, wickets, bowling: true, handicap: { side: 0, wickets: most } });
  const chanceWith = (extra: number) =>
    solver.chance({ batting: 0, ballsLeft: solver.balls, wicketsLeft: wickets + extra, lead: 0 });
  const useful = range(most).find((extra) => chanceWith(extra + 1) - chanceWith(extra) < 0.015) ?? most;
  usefulByFormat.set(key, useful);
  return useful;
}

/** A side's chance is P(win) + P(tie)/2, if both sides play perfectly from here. */
export function matchChances(match: Match): Pair<number> {
  if (match.batting === 1 && inningsIsOver(match)) {
    const second = leader(match.innings) ?? 0.5;
    return [1 - second, second];
  }
  if (!canDrawLevel(positionOf(match))) return match.batting === 0 ? [0, 1] : [1, 0];
  if (match.batting === 0 && positionOf(match).lead > solverFor(match).mostRuns) return [1, 0];

  const batter = averagedOverAppeal(match, (position) => solverFor(match).chance(position));
  const first = match.batting === 0 ? batter : 1 - batter;
  return [clampToUncertain(first), clampToUncertain(match.batting === 0 ? 1 - batter : batter)];
}

/** This is the batting side's chance if it plays this shot next. Any shot can fail, so it is never 1. */
export const shotChance = (match: Match, shot: Shot) =>
  clampUnlessZero(solverFor(match).chanceAfter(shot, positionOf(match)));

export function bestShot(match: Match): Shot {
  const chances = preference.map((shot) => shotChance(match, shot));
  const best = Math.max(...chances);
  const firstOfTheBest = chances.findIndex((chance) => chance >= best - tieTolerance);
  return at(preference, firstOfTheBest);
}

/** This is the batting side's chance if this pair is played next. */
export const pairChance = (match: Match, pair: Pairing) =>
  at(solverFor(match).payoffs(positionOf(match)), placeOf(pair));

/** A side that plays its best mix keeps its chance, whatever the other side does. */
export function bestMixes(match: Match): Record<keyof Pairing, Mix> {
  const { rows, columns } = equilibrium(solverFor(match).payoffs(positionOf(match)));
  return { shot: rows, delivery: columns };
}

export const shotFor = (strategy: Strategy, match: Match): Shot =>
  strategy === 'steady' ? 'bat' : bestShot(match);
