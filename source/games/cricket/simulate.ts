import { chanceOfAtLeast, chanceOfDraw, meanRuns, spreadOfRuns } from '../../../machines/cricket/odds.ts';
import { emptyCricketTally, simulateCricket } from '../../../machines/cricket/simulation.ts';
import { range, sum } from '../../../machines/lists.ts';
import type { Report } from '../../commands/report.ts';
import {
  barWidth,
  compare,
  comparisonLines,
  playMany,
  type SimulateOptions,
} from '../../commands/simulate.ts';
import { filled } from '../../drawing/columns.ts';
import { cricketText } from './text.ts';

const gamesPerBatch = 50_000;

export async function simulateCricketGames(_: readonly string[], options: SimulateOptions): Promise<Report> {
  const tally = emptyCricketTally();
  const { games, seed, heading } = await playMany(options, gamesPerBatch, (batch, stream) =>
    simulateCricket(batch, stream, tally),
  );
  const innings = 2 * games;
  const seen = {
    meanRuns: tally.totalRuns / innings,
    draw: tally.draws / games,
    runs: Array.from(tally.innings, (count) => count / innings),
  };

  const band = (label: string, from: number, to?: number) => {
    const below = (runs: number) => sum([...tally.innings.subarray(0, runs)]);
    const share = ((to === undefined ? innings : below(to)) - below(from)) / innings;
    const exact = chanceOfAtLeast(from) - (to === undefined ? 0 : chanceOfAtLeast(to));
    return [label, ...compare(share, exact, innings), filled(share, 2 * barWidth).slice(0, barWidth)];
  };
  const rows = () => [
    [
      'Mean runs',
      seen.meanRuns.toFixed(4),
      meanRuns.toFixed(4),
      `±${(spreadOfRuns() / Math.sqrt(innings)).toFixed(4)}`,
    ],
    ['Draws', ...compare(seen.draw, chanceOfDraw(), games)],
    [],
    ['Innings of'],
    ...range(10).map((tens) => band(`${10 * tens} to ${10 * tens + 9}`, 10 * tens, 10 * tens + 10)),
    band('100 or more', 100),
  ];
  return {
    json: { games, seed, ...seen },
    text: () => comparisonLines(`${cricketText.title}: ${heading}`, rows()),
  };
}
