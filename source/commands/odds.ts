import { allWays, attributeOdds } from '../../machines/characters/odds.ts';
import { chanceOfAtLeast, chanceOfDraw, chanceOfExactly, meanRuns } from '../../machines/cricket/odds.ts';
import { listedRuns } from '../../machines/cricket/simulation.ts';
import { encounterOdds, largestWorkedStrength } from '../../machines/encounter/odds.ts';
import { InputError, withCommas } from '../../machines/input.ts';
import { range } from '../../machines/lists.ts';
import { openingChance } from '../../machines/match/odds.ts';
import type { Format } from '../../machines/match/rules.ts';
import { filled, table } from '../drawing/columns.ts';
import { describeEncounter, endingNames, ruleName } from '../narration/encounter.ts';
import { formatName } from '../narration/match.ts';
import type { Options } from '../options.ts';
import { percent } from '../text/phrases.ts';
import { type FighterOptions, parseEncounter } from './fighters.ts';
import type { Report } from './report.ts';

const exactly = (chance: number) => percent(chance, 7);
const landmarks = [...range(7), 10, 20, 30, 50, 75, 100, 150, 200];

export function oddsOfCricket(): Report {
  const draw = chanceOfDraw();
  return {
    json: { meanRuns, draw, runs: range(listedRuns + 1).map((runs) => chanceOfExactly(runs)) },
    text: () => [
      'Dice Cricket: exact odds',
      '',
      `Mean runs in an innings: ${meanRuns.toFixed(9)}`,
      `Chance of a draw: ${exactly(draw)}`,
      '',
      ...table(
        [
          ['Runs', 'Exactly', 'At least'],
          ...landmarks.map((runs) => [runs, exactly(chanceOfExactly(runs)), exactly(chanceOfAtLeast(runs))]),
        ],
        'rrr',
      ),
    ],
  };
}

export const oddsOfAttributes = (): Report => ({
  json: { values: attributeOdds.map(({ value, chance }) => ({ value, chance })) },
  text: () => [
    'Strength or skill, 10 + d12 ÷ d4 rounded down: exact odds',
    '',
    ...table(
      [
        ['Value', 'Ways', 'Chance'],
        ...attributeOdds.map(({ value, ways, chance }) => [
          value,
          `${ways}/${allWays}`,
          exactly(chance),
          filled(chance, 2 * allWays),
        ]),
      ],
      'rrr',
    ),
  ],
});

export async function oddsOfEncounter(words: readonly string[], options: FighterOptions): Promise<Report> {
  const setup = await parseEncounter(words, options);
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

export function oddsOfMatch(_: readonly string[], { overs, wickets }: Options & Format): Report {
  const first = openingChance({ overs, wickets });
  const rows = [
    ['Batting first', exactly(first)],
    ['Batting second', exactly(1 - first)],
  ];
  return {
    json: { overs, wickets, first },
    text: () => [
      `${formatName({ overs, wickets })}, both playing perfectly. A tie counts as half a win.`,
      '',
      ...table(rows, 'lr'),
    ],
  };
}
