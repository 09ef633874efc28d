import { setImmediate } from 'node:timers/promises';
import { standardError } from '../../machines/chance.ts';
import { createStream, type Stream } from '../../machines/dice/stream.ts';
import { withCommas } from '../../machines/input.ts';
import { table } from '../drawing/columns.ts';
import { type Options, seedFrom } from '../options.ts';
import { showProgress } from '../terminal/print.ts';
import { counted, percent } from '../text/phrases.ts';

export interface SimulateOptions extends Options {
  readonly games: number;
}

export const barWidth = 30;

/** Ctrl+C is noticed only between batches, so a batch should be short. */
export async function playMany(
  options: SimulateOptions,
  perBatch: number,
  play: (games: number, stream: Stream) => void,
) {
  const seed = seedFrom(options);
  const stream = createStream(seed);
  let games = 0;
  let isInterrupted = false;
  const interrupt = () => {
    isInterrupted = true;
    process.exitCode = 130;
  };
  process.on('SIGINT', interrupt);
  do {
    const batch = Math.min(perBatch, options.games - games);
    play(batch, stream);
    games += batch;
    showProgress(`${withCommas(games)} of ${counted(options.games, 'game')}. Ctrl+C stops.`);
    if (games < options.games) await setImmediate();
  } while (games < options.games && !isInterrupted);
  process.off('SIGINT', interrupt);
  showProgress('');
  const stopped = games < options.games ? ` before Ctrl+C, of ${withCommas(options.games)}` : '';
  return { games, seed, heading: `${counted(games, 'game')}${stopped}, seed ${seed}` };
}

/** Each row has a label, and then the three cells that `compare` gives. */
export const comparisonLines = (heading: string, rows: readonly (readonly string[])[]) => [
  heading,
  '',
  ...table([['', 'Seen', 'Exact', 'Sampling error'], ...rows], 'lrrr'),
  '',
  'The sampling error is one standard error: about 95% of runs fall within two.',
];

export function compare(seen: number, exact: number | undefined, samples: number): string[] {
  const error = standardError(exact ?? seen, samples);
  return [
    percent(seen, 3),
    exact === undefined ? 'not worked out' : percent(exact, 3),
    `±${(100 * error).toFixed(3)}%`,
  ];
}
