import { standardError } from '../../machines/chance.ts';
import { chanceOfAtLeast, chanceOfDraw, meanRuns, spreadOfRuns } from '../../machines/cricket/odds.ts';
import { emptyCricketTally, simulateCricket } from '../../machines/cricket/simulation.ts';
import { createStream, type Stream } from '../../machines/dice/stream.ts';
import { encounterOdds, noEndings } from '../../machines/encounter/odds.ts';
import { simulateEncounters } from '../../machines/encounter/simulation.ts';
import { withCommas } from '../../machines/input.ts';
import { range, sum } from '../../machines/lists.ts';
import { filled, table } from '../drawing/columns.ts';
import { describeEncounter, endingNames } from '../narration/encounter.ts';
import { seedFrom } from '../options.ts';
import { interruptible, showProgress } from '../terminal/print.ts';
import { counted, gameTitles, percent } from '../text/phrases.ts';
import { type FighterOptions, parseEncounter } from './fighters.ts';
import type { Report } from './report.ts';

interface SimulateOptions extends FighterOptions {
  readonly games: number;
}

/** Few enough that Ctrl+C is answered at once. An encounter in sudden death can last hundreds of rounds. */
const gamesPerBatch = { cricket: 50_000, encounter: 5000 };
const barWidth = 30;

async function playMany(
  options: SimulateOptions,
  perBatch: number,
  play: (games: number, stream: Stream) => void,
) {
  const seed = seedFrom(options);
  const stream = createStream(seed);
  let games = 0;
  await interruptible(async (wasInterrupted) => {
    do {
      const batch = Math.min(perBatch, options.games - games);
      play(batch, stream);
      games += batch;
      showProgress(`${withCommas(games)} of ${counted(options.games, 'game')}. Ctrl+C stops.`);
    } while (games < options.games && !(await wasInterrupted()));
  });
  showProgress('');
  const stopped = games < options.games ? ` before Ctrl+C, of ${withCommas(options.games)}` : '';
  return { games, seed, heading: `${counted(games, 'game')}${stopped}, seed ${seed}` };
}

const columns = ['Seen', 'Exact', 'Sampling error'];
const footnote = 'The sampling error is one standard error: about 95% of runs fall within two.';

function compare(seen: number, exact: number | undefined, samples: number): string[] {
  const error = standardError(exact ?? seen, samples);
  return [
    percent(seen, 3),
    exact === undefined ? 'not worked out' : percent(exact, 3),
    `±${(100 * error).toFixed(3)}%`,
  ];
}

export async function simulateCricketGames(_: readonly string[], options: SimulateOptions): Promise<Report> {
  const tally = emptyCricketTally();
  const { games, seed, heading } = await playMany(options, gamesPerBatch.cricket, (batch, stream) =>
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
    ['', ...columns],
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
    text: () => [`${gameTitles.cricket}: ${heading}`, '', ...table(rows(), 'lrrr'), '', footnote],
  };
}

export async function simulateEncounterGames(
  words: readonly string[],
  options: SimulateOptions,
): Promise<Report> {
  const setup = await parseEncounter(words, options);
  const tally = noEndings();
  const { games, seed, heading } = await playMany(options, gamesPerBatch.encounter, (batch, stream) =>
    simulateEncounters(setup, batch, stream, tally),
  );
  const seen = {
    first: tally.first / games,
    second: tally.second / games,
    stalemate: tally.stalemate / games,
  };
  return {
    json: { games, seed, ...seen },
    text() {
      const exact = encounterOdds(setup);
      const rows = endingNames(setup.fighters).map(([ending, name]) => [
        name,
        ...compare(seen[ending], exact?.[ending], games),
        filled(seen[ending], barWidth),
      ]);
      return [
        `${describeEncounter(setup)}: ${heading}`,
        '',
        ...table([['', ...columns], ...rows], 'lrrr'),
        '',
        footnote,
      ];
    },
  };
}
