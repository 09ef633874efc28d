import { at, sum } from '../lists.ts';
import { stepsSince } from '../play/session.ts';
import type { GauntletSession } from './game.ts';
import { choiceIn, choices, type GauntletChoice } from './moves.ts';
import { bestOption, chanceOf, type Option, tieTolerance } from './odds.ts';
import type { Run } from './rules.ts';

export interface CostlyChoice {
  /** Counting from 1. */
  readonly move: number;
  /** The run as it stood when the choice was made. */
  readonly run: Run;
  readonly played: GauntletChoice;
  readonly best: Option;
  /** The chance given away before any die was thrown, so luck has no part in it. */
  readonly cost: number;
}

/** The chance now is the chance at the start, plus the luck, less the cost. */
export interface Review {
  /** At the start, and after every move. */
  readonly chances: readonly number[];
  /** Every choice that was not the best, the costliest first. */
  readonly costly: readonly CostlyChoice[];
  /** How many times there was more than one thing to choose. */
  readonly decisions: number;
  /** What all the choices gave away. */
  readonly cost: number;
  /** What all the dice gave or took. Over many runs it averages 0, however they are played. */
  readonly luck: number;
}

interface Verdict {
  readonly chance: number;
  readonly luck: number;
  readonly isDecision: boolean;
  readonly costly?: CostlyChoice;
}

function judge({ state, before, log }: GauntletSession): Verdict {
  const chance = chanceOf(state.context);
  if (!before) return { chance, luck: 0, isDecision: false };
  const played = choiceIn(log);
  const best = bestOption(before.state);
  if (!played || !best) return { chance, luck: chance - verdictOn(before).chance, isDecision: false };
  const cost = best.chance - chance;
  return {
    chance,
    luck: 0,
    isDecision: choices.filter((choice) => before.state.can(choice)).length > 1,
    costly:
      cost > tieTolerance ? { move: log.length, run: before.state.context, played, best, cost } : undefined,
  };
}

/** A screen reviews the run after every move, so each move is judged only once. */
const verdicts = new WeakMap<GauntletSession, Verdict>();

function verdictOn(step: GauntletSession): Verdict {
  const verdict = verdicts.get(step) ?? judge(step);
  verdicts.set(step, verdict);
  return verdict;
}

export function reviewOf(session: GauntletSession): Review {
  const judged = stepsSince(session, -1).map(verdictOn);
  const costly = judged.flatMap((verdict) => verdict.costly ?? []);
  return {
    chances: judged.map(({ chance }) => chance),
    costly: costly.toSorted((one, other) => other.cost - one.cost),
    decisions: judged.filter(({ isDecision }) => isDecision).length,
    cost: sum(costly.map(({ cost }) => cost)),
    luck: sum(judged.map(({ luck }) => luck)),
  };
}

export const openingChance = ({ chances }: Review) => at(chances, 0);
export const bestChoices = ({ decisions, costly }: Review) => decisions - costly.length;
