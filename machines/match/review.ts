import type { Shot } from '../cricket/dice.ts';
import { ballByBall, openInnings } from '../cricket/innings.ts';
import { toArray } from '../history.ts';
import { at, bothSides, type Side, sum } from '../lists.ts';
import { bestShot, matchChances, shotChance } from './odds.ts';
import type { Match } from './rules.ts';
import { tieTolerance } from './solver.ts';

/** The stages are the match before each ball of one innings, and then after its last ball. */
function stagesOf(match: Match, batting: Side): Match[] {
  const [first, second] = match.innings;
  return ballByBall(match.innings[batting]).map((stage) => ({
    ...match,
    batting,
    innings: batting === 0 ? [stage, openInnings(second.name)] : [first, stage],
  }));
}

/** The list has the side's opening chance, and then its chance after every ball. */
export const chanceByBall = (match: Match, whose: Side = 0): number[] =>
  bothSides.flatMap((side) => stagesOf(match, side).slice(side)).map((stage) => matchChances(stage)[whose]);

export interface CostlyChoice {
  /** Balls count from 1. */
  readonly ball: number;
  readonly played: Shot;
  readonly best: Shot;
  /** The cost is the chance given away. It is measured before the die is rolled, so luck has no part in it. */
  readonly cost: number;
}

/** Every shot of this side that was not the best is listed, with the costliest first. */
export function costlyChoices(match: Match, side: Side): CostlyChoice[] {
  const stages = stagesOf(match, side);
  return toArray(match.innings[side].balls)
    .map(({ shot: played }, index) => {
      const before = at(stages, index);
      const best = bestShot(before);
      return { ball: index + 1, played, best, cost: shotChance(before, best) - shotChance(before, played) };
    })
    .filter(({ cost }) => cost > tieTolerance)
    .sort((one, other) => other.cost - one.cost);
}

/** A smaller change of chance is not worth a player's attention. */
export const negligibleChange = 0.01;

/** A review splits an innings into luck and play: the side's chance changed by `luck` minus `cost`. */
export interface InningsReview {
  /** Luck is the chance that the dice gave beyond what the shots deserved. Bad luck is negative. */
  readonly luck: number;
  /** The cost is the chance that all the shots gave away, including those too slight to be mistakes. */
  readonly cost: number;
  /** A mistake is a shot that cost more than `negligibleChange`. The costliest comes first. */
  readonly mistakes: readonly CostlyChoice[];
}

export function reviewOf(match: Match, side: Side): InningsReview {
  const chances = stagesOf(match, side).map((stage) => matchChances(stage)[side]);
  const choices = costlyChoices(match, side);
  const cost = sum(choices.map((choice) => choice.cost));
  const change = at(chances, chances.length - 1) - at(chances, 0);
  return { luck: change + cost, cost, mistakes: choices.filter((choice) => choice.cost >= negligibleChange) };
}
