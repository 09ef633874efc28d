import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Limits } from '../input.ts';
import { at, range, type Side } from '../lists.ts';
import type { Die, Roll } from './die.ts';

// What a seed rolls is promised to every later release: nothing here may change its results.

export type Stream = RandomGenerator;

export const seedLimits: Limits = { what: 'A seed', min: 0, max: 2 ** 32 - 1 };

/** The nth 32-bit word hashed from a seed. Unhashed, neighbouring seeds open with related throws. */
function word(seed: number, nth: number): number {
  let bits = (seed + Math.imul(nth, 0x9e3779b9)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function createStream(seed: number): Stream {
  return xoroshiro128plusFromState([word(seed, 1), word(seed, 2), word(seed, 3), word(seed, 4)]);
}

/** For what a game rolls before its first move. It tells nothing of what the seed's own stream will roll. */
export const createSideStream = (seed: number): Stream => createStream(word(seed, 7));

/** The seed of the next game in the same run. */
export const followingSeed = (seed: number) => word(seed, 5) >>> 0;

/** Apart from the stream, so that a match rolls the same with a toss as without. */
export const tossWinner = (seed: number): Side => (word(seed, 6) < 0 ? 1 : 0);

/**
 * Gives what pure-rand's `uniformInt` gives, but in 32-bit arithmetic, which makes a simulation much quicker.
 * The few highest words would favour the lowest indexes, so they are drawn again.
 */
export function indexBelow(count: number, stream: Stream): number {
  for (;;) {
    const word = (stream.next() ^ (1 << 31)) >>> 0;
    const index = (word % (count >>> 0)) >>> 0;
    if (word - index + count <= 2 ** 32) return index;
  }
}

/** Advances the stream. */
export function rollDie<R extends Roll>({ sides }: Die<R>, stream: Stream): R {
  return at(sides, indexBelow(sides.length, stream));
}

/** Draws without putting back, and advances the stream. */
export function drawFrom<T>(items: readonly T[], count: number, stream: Stream): T[] {
  const left = [...items];
  return range(count).flatMap(() => left.splice(indexBelow(left.length, stream), 1));
}
