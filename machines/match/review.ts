import type { Shot } from '../cricket/dice.ts';
import { ballByBall, openInnings } from '../cricket/innings.ts';
import { toArray } from '../history.ts';
import { at, bothSides, type Side } from '../lists.ts';
import { bestShot, level, matchChances, shotChance } from './odds.ts';
import type { Match } from './rules.ts';

/** The match as it stood before each ball of one innings, and after its last. */
function stagesOf(match: Match, batting: Side): Match[] {
  const [first, second] = match.innings;
  return ballByBall(match.innings[batting]).map((stage) => ({
    ...match,
    batting,
    innings: batting === 0 ? [stage, openInnings(second.name)] : [first, stage],
  }));
}

/** The first side's chance at the start and after every ball. */
export const chanceByBall = (match: Match): number[] =>
  bothSides.flatMap((side) => stagesOf(match, side).slice(side)).map((stage) => matchChances(stage)[0]);

export interface CostlyChoice {
  /** Counting from 1. */
  readonly ball: number;
  readonly played: Shot;
  readonly best: Shot;
  /** The chance given away before the die was rolled, so luck has no part in it. */
  readonly cost: number;
}

/** Every shot of a side that was not the best, the costliest first. */
export function costlyChoices(match: Match, side: Side): CostlyChoice[] {
  const stages = stagesOf(match, side);
  return toArray(match.innings[side].balls)
    .map(({ shot: played }, index) => {
      const before = at(stages, index);
      const best = bestShot(before);
      return { ball: index + 1, played, best, cost: shotChance(before, best) - shotChance(before, played) };
    })
    .filter(({ cost }) => cost > level)
    .sort((one, other) => other.cost - one.cost);
}
