import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../machines/lists.ts';
import { equilibrium, maximin, meanOver } from '../../../machines/match/zero-sum.ts';
import { exactly, expectEquilibrium } from '../support/chances.ts';
import { between, forAll } from '../support/properties.ts';

const nine = (cell) => fc.array(cell, { minLength: 9, maxLength: 9 });
const third = 1 / 3;

describe('a zero-sum game of three choices a side', () => {
  it.each([
    ['rock, paper, scissors', [0, -1, 1, 1, 0, -1, -1, 1, 0], 0, [third, third, third]],
    ['unequal prizes', [1, 0, 0, 0, 2, 0, 0, 0, 3], 6 / 11, [6 / 11, 3 / 11, 2 / 11]],
    ['a saddle point', [4, 3, 5, 1, 2, 9, 8, 0, 1], 3, [1, 0, 0]],
    ['a useless row and column', [3, 0, 9, 0, 1, 9, -1, -1, -1], 0.75, [0.25, 0.75, 0]],
    ['nothing at stake', Array(9).fill(0.5), 0.5, [third, third, third]],
    ['three equal columns', [1, 1, 1, 3, 3, 3, 2, 2, 2], 3, [0, 1, 0]],
    ['three equal rows', [1, 3, 2, 1, 3, 2, 1, 3, 2], 1, [third, third, third]],
  ])('is solved when it has %s', (_, payoffs, value, mix) => {
    expect(maximin(payoffs)).toEqual({ value: exactly(value), mix: mix.map(exactly) });
    expect(meanOver(payoffs, equilibrium(payoffs))).toEqual(exactly(value));
  });

  it('leaves neither side a gain in any game of zeros and ones', () => {
    for (const bits of range(512)) {
      const payoffs = range(9).map((place) => (bits >> place) & 1);
      expectEquilibrium(payoffs, equilibrium(payoffs));
    }
  });

  it('leaves neither side a gain in games that are nearly singular', () => {
    forAll(
      fc.tuple(nine(between(0, 2)), nine(between(-9, 9)), between(0, 17)),
      ([coarse, noise, places]) => {
        const payoffs = coarse.map((cell, place) => cell / 2 + noise[place] * 10 ** -places);
        const mixes = equilibrium(payoffs);
        expect([sum(mixes.rows), sum(mixes.columns)]).toEqual([exactly(1), exactly(1)]);
        expectEquilibrium(payoffs, mixes, 1e-9);
      },
      1000,
    );
  });
});
