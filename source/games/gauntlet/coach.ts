import { tieTolerance } from '../../../machines/chance.ts';
import type { GauntletState } from '../../../machines/gauntlet/machine.ts';
import type { GauntletChoice } from '../../../machines/gauntlet/moves.ts';
import { bestOption, optionsAt } from '../../../machines/gauntlet/odds.ts';
import { percent } from '../../text/phrases.ts';
import { choiceName } from './review-text.ts';

/** The advice has the coach's words for each choice on offer, and is empty while the coach is off. */
export type Advice = ReadonlyMap<GauntletChoice, string>;

export const noAdvice: Advice = new Map();

export function adviceAt(state: GauntletState): Advice {
  const options = optionsAt(state);
  const best = bestOption(state);
  if (!best || options.length < 2) return noAdvice;
  const said = (chance: number) => `${percent(chance)}${chance >= best.chance - tieTolerance ? ' best' : ''}`;
  return new Map(options.map(({ choice, chance }) => [choice, said(chance)]));
}

export function adviceInWords({ context }: GauntletState, advice: Advice): string {
  const each = [...advice].map(([choice, said]) => `${choiceName(context, choice)} ${said}`);
  return each.length > 0 ? `Coach: ${each.join(', ')}.` : '';
}
