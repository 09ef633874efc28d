import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { describe, expect, it } from 'vitest';
import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import type { Die, Roll } from '../../../machines/dice/die.ts';
import { d4, d6, d12 } from '../../../machines/dice/numbered.ts';
import {
  createStream,
  followingSeed,
  indexBelow,
  rollDie,
  seedLimits,
  tossWinner,
} from '../../../machines/dice/stream.ts';
import { at, range, sum } from '../../../machines/lists.ts';
import { shotDice } from '../../../machines/match/rules.ts';

function throws<R extends Roll>(die: Die<R>, seed: number, count: number) {
  const stream = createStream(seed);
  return range(count).map(() => rollDie(die, stream));
}

const faces = (die: Die, seed: number, count: number) =>
  throws(die, seed, count)
    .map(({ face }) => face)
    .join();

/** Both the throw and its side count from 0. */
const nthD6 = (seed: number, nth: number) => at(throws(d6, seed, nth + 1), nth).face - 1;

/** By the number of outcomes: the chi-square that a fair source exceeds once in 1,000 trials. */
const critical = { 2: 10.83, 4: 16.27, 6: 20.52, 12: 31.26, 36: 66.62 };

function expectEven(sample: readonly number[], outcomes: keyof typeof critical): void {
  const expected = sample.length / outcomes;
  const counts = range(outcomes).map((outcome) => sample.filter((each) => each === outcome).length);
  expect(sum(counts.map((count) => (count - expected) ** 2 / expected))).toBeLessThan(critical[outcomes]);
}

// People keep seeds and saved games. If one of these fails, mend the stream: never change the figures.
describe('in every release', () => {
  it.each([
    [0, '3,6,6,1,4,4,5,6,1,5,4,1', 1215922603, 1],
    [1, '4,4,4,5,5,4,1,1,4,2,2,2', 1495043544, 1],
    [42, '4,5,5,3,1,1,3,2,6,4,3,4', 527392959, 1],
    [48213, '2,5,2,5,3,5,4,5,1,2,1,3', 1956151231, 0],
    [2147483648, '5,5,6,3,3,5,6,3,5,1,3,2', 2043043288, 1],
    [4294967295, '1,2,3,6,1,6,1,5,3,5,3,6', 280495159, 0],
  ])('seed %i throws %s, is followed by %i and gives the toss to side %i', (seed, ...results) => {
    expect([faces(d6, seed, 12), followingSeed(seed), tossWinner(seed)]).toEqual(results);
  });

  it.each<[string, string, Die]>([
    ['d4', '2,1,3,3,1,3,3,4', d4],
    ['d12', '10,5,11,3,1,7,3,8', d12],
    ['Bowl Die', '4,6,6,2,0,0,2,1', bowlDie],
    ['Appeal Die', 'CAUGHT,NOT OUT,LBW,LBW,NOT OUT,LBW,LBW,BOWLED', appealDie],
    ['Block', '1,1,1,0,0,0,0,0', shotDice.block],
    ['Slog', '6,OUT,OUT,6,4,4,6,4', shotDice.slog],
  ])('seed 42 rolls the %s as %s', (_, expected, die) => {
    expect(faces(die, 42, 8)).toBe(expected);
  });
});

describe('the stream', () => {
  it.each<[string, keyof typeof critical, Die]>([
    ['d4', 4, d4],
    ['d6', 6, d6],
    ['d12', 12, d12],
    ['Bowl Die', 6, bowlDie],
    ['Appeal Die', 4, appealDie],
    ['Block', 6, shotDice.block],
    ['Slog', 6, shotDice.slog],
  ])('lands the %s on each of its %i sides equally often', (_, sides, die) => {
    expectEven(
      throws(die, 2011, 60_000).map((roll) => die.sides.indexOf(roll)),
      sides,
    );
  });

  it('lets no throw depend on the one before', () => {
    const sides = throws(d6, 1, 36_000).map(({ face }) => face - 1);
    expectEven(
      range(18_000).map((pair) => 6 * at(sides, 2 * pair) + at(sides, 2 * pair + 1)),
      36,
    );
  });

  it.each([0, 1, 2])('gives neighbouring seeds unrelated results for throw %i', (nth) => {
    expectEven(
      range(3600).map((pair) => 6 * nthD6(2 * pair, nth) + nthD6(2 * pair + 1, nth)),
      36,
    );
  });

  it('gives a seed and the following seed unrelated first throws', () => {
    expectEven(
      range(3600).map((seed) => 6 * nthD6(seed, 0) + nthD6(followingSeed(seed), 0)),
      36,
    );
  });

  it('tosses fairly, and apart from the first throw', () => {
    expectEven(range(3600).map(tossWinner), 2);
    expectEven(
      range(3600).map((seed) => 6 * tossWinner(seed) + nthD6(seed, 0)),
      12,
    );
  });

  it('follows a seed with a thousand different seeds that can all be typed', () => {
    const seeds = [0];
    for (const index of range(1000)) seeds.push(followingSeed(at(seeds, index)));
    const valid = seeds.filter(
      (seed) => Number.isInteger(seed) && seed >= seedLimits.min && seed <= seedLimits.max,
    );
    expect(new Set(valid).size).toBe(1001);
  });
});

it("an index is the one that pure-rand draws, at both ends of a word's range too", () => {
  const stream = createStream(2011);
  const ends = range(70).flatMap((step) => [2 ** 31 - 1 - step, step - 2 ** 31, step - 35]);
  const words = [...ends, ...range(200).map(() => stream.next())];
  for (const count of range(64, 1)) {
    const [ours, theirs] = [indexBelow, (_, from) => uniformInt(from, 0, count - 1)].map((draw) => {
      const left = [...words];
      return range(300).map(() => [draw(count, { next: () => left.shift() }), left.length]);
    });
    expect(ours).toEqual(theirs);
  }
});
