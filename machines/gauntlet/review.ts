import { cached } from '../cached.ts';
import { tieTolerance } from '../chance.ts';
import { at, sum } from '../lists.ts';
import { stepsSince } from '../play/session.ts';
import type { GauntletSession } from './game.ts';
import { choiceIn, choices, type GauntletChoice } from './moves.ts';
import { bestOption, chanceOf, type Option } from './odds.ts';
import type { Run } from './rules.ts';

export interface CostlyChoice {
  /** This is the run as it stood when the choice was made. */
  readonly run: Run;
  readonly played: GauntletChoice;
  readonly best: Option;
  /** The cost is the chance given away. It is measured before any die is thrown, so luck has no part in it. */
  readonly cost: number;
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
    costly: cost > tieTolerance ? { run: before.state.context, played, best, cost } : undefined,
  };
}

/** The screen reviews the whole run after every move, so verdicts are cached to judge each move only once. */
const verdictOn = cached(judge);

/** A review splits a run into luck and play: the chance now is the opening chance plus `luck` minus `cost`. */
export function reviewOf(session: GauntletSession) {
  const judged = stepsSince(session, -1).map(verdictOn);
  const costly = judged.flatMap((verdict) => verdict.costly ?? []);
  return {
    /** The list has the opening chance, and then the chance after every move. */
    chances: judged.map(({ chance }) => chance),
    /** Every choice that was not the best is listed, with the costliest first. */
    costly: costly.toSorted((one, other) => other.cost - one.cost),
    /** A move counts as a decision only if there was more than one thing to choose. */
    decisions: judged.filter(({ isDecision }) => isDecision).length,
    /** The cost is the total chance that the player's choices gave away. */
    cost: sum(costly.map(({ cost }) => cost)),
    /** Luck is the total chance that the dice gave or took. It averages 0 over many runs, however they are played. */
    luck: sum(judged.map(({ luck }) => luck)),
  };
}

export type Review = ReturnType<typeof reviewOf>;

export const openingChance = ({ chances }: Review) => at(chances, 0);
export const bestChoices = ({ decisions, costly }: Review) => decisions - costly.length;
