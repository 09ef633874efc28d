import { tieTolerance } from '../chance.ts';
import type { Delivery, Shot } from '../cricket/dice.ts';
import { type Ball, ballByBall, openInnings } from '../cricket/innings.ts';
import { toArray } from '../history.ts';
import { at, bothSides, otherSide, type Side, sum } from '../lists.ts';
import { bestShot, matchChances, pairChance, shotChance } from './odds.ts';
import type { Match } from './rules.ts';

/** The stages are the match before each ball of one innings, and then after its last ball. */
function stagesOf(match: Match, batting: Side): Match[] {
  const [first, second] = match.innings;
  return ballByBall(match.innings[batting]).map((stage) => ({
    ...match,
    batting,
    innings: batting === 0 ? [stage, openInnings(second.name, second.headStart)] : [first, stage],
  }));
}

/** The list has the side's opening chance, and then its chance after every ball. */
export const chanceByBall = (match: Match, whose: Side = 0): number[] =>
  bothSides.flatMap((side) => stagesOf(match, side).slice(side)).map((stage) => matchChances(stage)[whose]);

export interface CostlyChoice {
  /** Balls count from 1 in each innings. */
  readonly ball: number;
  readonly played: Shot | Delivery;
  /** Without bowling, this shot was the best. */
  readonly best?: Shot;
  /** With bowling, the other side's choice was this. */
  readonly met?: Shot | Delivery;
  /** The cost is the chance given away. It is measured before the die is rolled, so luck has no part in it. */
  readonly cost: number;
}

/** Each ball's choices cost one side what they gave the other. Without bowling, only the batter can pay. */
function choiceOn({ shot, delivery }: Ball, before: Match, side: Side): Omit<CostlyChoice, 'ball'> {
  const isBatting = before.batting === side;
  if (!delivery) {
    const best = bestShot(before);
    return { played: shot, best, cost: isBatting ? shotChance(before, best) - shotChance(before, shot) : 0 };
  }
  const gain = pairChance(before, { delivery, shot }) - matchChances(before)[before.batting];
  return isBatting
    ? { played: shot, met: delivery, cost: -gain }
    : { played: delivery, met: shot, cost: gain };
}

/** Every choice of this side that lost it some chance is listed, with the costliest first. */
export const costlyChoices = (match: Match, side: Side): CostlyChoice[] =>
  bothSides
    .flatMap((batting) => {
      const stages = stagesOf(match, batting);
      return toArray(match.innings[batting].balls).map((ball, index) => ({
        ball: index + 1,
        ...choiceOn(ball, at(stages, index), side),
      }));
    })
    .filter(({ cost }) => cost > tieTolerance)
    .sort((one, other) => other.cost - one.cost);

/** A smaller change of chance is not worth a player's attention. */
export const negligibleChange = 0.01;

const totalCost = (choices: readonly CostlyChoice[]) => sum(choices.map(({ cost }) => cost));

/** A review covers both innings, so that a side's opening chance, its luck and its choices add up to its result. */
export function reviewOf(match: Match, side: Side) {
  const chances = chanceByBall(match, side);
  const own = costlyChoices(match, side);
  const choices = totalCost(costlyChoices(match, otherSide(side))) - totalCost(own);
  const change = at(chances, chances.length - 1) - at(chances, 0);
  return {
    /** Luck is the chance that the dice gave beyond what the choices deserved. Bad luck is negative. */
    luck: change - choices,
    /** This is what the other side's choices gave away, less what this side's did. */
    choices,
    mistakes: own.filter(({ cost }) => cost >= negligibleChange),
  };
}
