import { dailySeed } from '../../../machines/gauntlet/daily.ts';
import { InputError } from '../../../machines/input.ts';
import { type Options, seedFrom } from '../../options.ts';
import { today } from '../../text/dates.ts';

export interface RoadOptions extends Options {
  readonly daily?: boolean;
}

/** The seed of the road that a command asks for, with the date if it is today's. */
export function chosenRoad(options: RoadOptions): { seed: number; day?: string } {
  if (!options.daily) return { seed: seedFrom(options) };
  if (options.seed !== undefined)
    throw new InputError('--daily makes its seed from the date. Leave out --daily or --seed.');
  const day = today();
  return { seed: dailySeed(day), day };
}
