import { dailySeed } from '../../../machines/gauntlet/daily.ts';
import { InputError } from '../../../machines/input.ts';
import { type Options, seedFrom } from '../../options.ts';
import { today } from '../../text/dates.ts';

export interface RoadOptions extends Options {
  readonly daily?: boolean;
}

/** The date is returned with the seed only if the command asks for today's daily run. */
export function chosenRoad(options: RoadOptions): { seed: number; day?: string } {
  if (!options.daily) return { seed: seedFrom(options) };
  if (options.seed !== undefined)
    throw new InputError('--daily makes its seed from the date. Leave out --daily or --seed.');
  const day = today();
  return { seed: dailySeed(day), day };
}
