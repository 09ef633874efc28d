import { clampUnlessZero, tieTolerance } from '../chance.ts';
import { at } from '../lists.ts';
import type { GauntletState } from './machine.ts';
import { afterChoice, choices, type GauntletChoice } from './moves.ts';
import type { Road } from './road.ts';
import {
  type Fight,
  foeSide,
  foesAhead,
  gatesPassed,
  hasFallen,
  heroSide,
  isComplete,
  letStand,
  mayThrowAgain,
  payToThrowAgain,
  priceOf,
  type Run,
  recruitOf,
} from './rules.ts';
import { outcomesAt, rowAt, solutionOf } from './solver.ts';
import { ThrowOdds } from './throw-odds.ts';

export const recruitChances = (road: Road) =>
  solutionOf(road).map((gates, index) => at(at(gates, 0).row, at(road.recruits, index).skill));

function solvedGate(run: Run) {
  const { road } = run;
  return at(at(solutionOf(road), road.recruits.indexOf(recruitOf(run))), gatesPassed(run));
}

function chanceInFight(run: Run, fight: Fight): number {
  const solved = at(solvedGate(run).fights, foesAhead(run).indexOf(fight.foe));
  const [mine, theirs] = fight.dice;
  const otherFace = mine ?? theirs;
  if (otherFace === undefined) return at(rowAt(solved, fight), run.purse);
  if (mine !== undefined && theirs !== undefined) {
    const again = mayThrowAgain(run) ? [payToThrowAgain(run, heroSide), payToThrowAgain(run, foeSide)] : [];
    return Math.max(...[letStand(run), ...again].map(chanceOf));
  }
  const odds = new ThrowOdds(solved.won.length, priceOf(fight.foe));
  odds.weigh(outcomesAt(solved, fight));
  return odds.inAir(mine === undefined ? heroSide : foeSide, run.purse, otherFace);
}

/** This is the chance of completing the run from its current position, with perfect play. */
export function chanceOf(run: Run): number {
  if (isComplete(run)) return 1;
  if (hasFallen(run)) return 0;
  if (!run.recruit) return Math.max(...recruitChances(run.road));
  return clampUnlessZero(run.fight ? chanceInFight(run, run.fight) : at(solvedGate(run).row, run.purse));
}

export interface Option {
  readonly choice: GauntletChoice;
  /** This is the chance of completing the run after the choice, before any die is thrown. */
  readonly chance: number;
}

export const optionsAt = (state: GauntletState): Option[] =>
  choices
    .filter((choice) => state.can(choice))
    .map((choice) => ({ choice, chance: chanceOf(afterChoice(state.context, choice)) }));

/** The option is `undefined` while there is no choice to make. */
export function bestOption(state: GauntletState): Option | undefined {
  const options = optionsAt(state);
  const best = Math.max(...options.map(({ chance }) => chance));
  return options.find(({ chance }) => chance >= best - tieTolerance);
}
