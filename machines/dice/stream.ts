import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Limits } from '../input.ts';
import { at, range, type Side } from '../lists.ts';
import type { Die, Roll } from './die.ts';

// A seed must roll the same in every release, so no change to this file may alter its results.

export type Stream = RandomGenerator;

export const seedLimits: Limits = { what: 'A seed', min: 0, max: 2 ** 32 - 1 };

/** The seed is hashed, since neighbouring seeds would otherwise begin with related throws. */
function word(seed: number, nth: number): number {
  let bits = (seed + Math.imul(nth, 0x9e3779b9)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function createStream(seed: number): Stream {
  return xoroshiro128plusFromState([word(seed, 1), word(seed, 2), word(seed, 3), word(seed, 4)]);
}

/** A game rolls its set-up from this separate stream, so that the set-up gives away none of the later dice. */
export const createSideStream = (seed: number): Stream => createStream(word(seed, 7));

/** Each game's seed follows from the one before, so that one `--seed` repeats a whole sitting. */
export const followingSeed = (seed: number) => word(seed, 5) >>> 0;

/** The toss does not draw from the stream, so that a match rolls the same with a toss as without one. */
export const tossWinner = (seed: number): Side => (word(seed, 6) < 0 ? 1 : 0);

/** Like the toss, this pick does not draw from the stream, so it changes no roll. */
export const pickBySeed = <T>(items: readonly T[], seed: number): T =>
  at(items, (word(seed, 8) >>> 0) % items.length);

/**
 * This gives the same results as pure-rand's `uniformInt`, but in 32-bit arithmetic, which makes a simulation much
 * quicker. The few highest words would favour the lowest indexes, so they are drawn again.
 */
export function indexBelow(count: number, stream: Stream): number {
  for (;;) {
    const word = (stream.next() ^ (1 << 31)) >>> 0;
    const index = (word % (count >>> 0)) >>> 0;
    if (word - index + count <= 2 ** 32) return index;
  }
}

/** Rolling changes the stream in place. */
export function rollDie<R extends Roll>({ sides }: Die<R>, stream: Stream): R {
  return at(sides, indexBelow(sides.length, stream));
}

/** No item is drawn twice. Drawing changes the stream in place. */
export function drawFrom<T>(items: readonly T[], count: number, stream: Stream): T[] {
  const left = [...items];
  return range(count).flatMap(() => left.splice(indexBelow(left.length, stream), 1));
}
