import { chanceOfAtLeast, chanceOfDraw, chanceOfExactly, meanRuns } from '../../../machines/cricket/odds.ts';
import { listedRuns } from '../../../machines/cricket/simulation.ts';
import { range } from '../../../machines/lists.ts';
import type { Report } from '../../commands/report.ts';
import { table } from '../../drawing/columns.ts';
import { exactly } from '../../text/phrases.ts';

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
