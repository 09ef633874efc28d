import { seedLimits } from '../machines/dice/stream.ts';
import type { PathOptions } from './storage/paths.ts';

/** The options that go before or after any command's name. */
export interface Options extends PathOptions {
  readonly seed?: number;
  readonly json?: boolean;
  readonly ascii?: boolean;
  readonly color: boolean;
  readonly animation: boolean;
  readonly screenReader?: boolean;
}

export const seedFrom = ({ seed }: Options) => seed ?? Math.floor(Math.random() * (seedLimits.max + 1));
