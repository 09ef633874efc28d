import { encounterOdds, largestWorkedStrength } from '../../../machines/encounter/odds.ts';
import { InputError, withCommas } from '../../../machines/input.ts';
import type { Report } from '../../commands/report.ts';
import { table } from '../../drawing/columns.ts';
import { exactly } from '../../text/phrases.ts';
import { type FighterOptions, parseEncounter } from './fighters.ts';
import { describeEncounter, endingNames, ruleName } from './text.ts';

export function oddsOfEncounter(words: readonly string[], options: FighterOptions): Report {
  const setup = parseEncounter(words, options);
  const odds = encounterOdds(setup);
  if (!odds) {
    const limit = `${withCommas(largestWorkedStrength(setup.suddenDeath))} under ${ruleName(setup.suddenDeath)}`;
    throw new InputError(
      `Exact odds are worked out for strengths up to ${limit}. Try pavilion simulate encounter.`,
    );
  }
  const rows = endingNames(setup.fighters).map(([ending, name]) => [name, exactly(odds[ending])]);
  return { json: odds, text: () => [`${describeEncounter(setup)}: exact odds`, '', ...table(rows, 'lr')] };
}
