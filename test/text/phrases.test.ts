import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { remarkOn } from '../../source/games/cricket/remarks.ts';
import { howOften, percent } from '../../source/text/phrases.ts';
import { cardAfter, repeated } from '../machines/support/games.ts';
import { between, forAll } from '../machines/support/properties.ts';

describe('a chance', () => {
  it.each([
    [0, 0, '0%'],
    [1, 2, '100%'],
    [0.633, 0, '63%'],
    [0.0049, 0, '<1%'],
    [0.996, 0, '>99%'],
    [0.457322867, 2, '45.73%'],
    [1e-9, 2, '<0.01%'],
    [1 - 1e-9, 2, '>99.99%'],
  ])('of %d to %i decimals shows as %s', (chance, decimals, shown) => {
    expect(percent(chance, decimals)).toBe(shown);
  });

  it('that is not certain never shows as 0% or 100%', () => {
    const uncertain = fc.double({ min: 0, max: 1, minExcluded: true, maxExcluded: true, noNaN: true });
    forAll(fc.tuple(uncertain, between(0, 7)), ([small, decimals]) => {
      for (const chance of [small, Math.min(1 - small, 1 - Number.EPSILON)]) {
        expect(percent(chance, decimals)).not.toMatch(/^(0|100)(\.0+)?%$/);
      }
    });
  });

  it.each([
    [0.55, '55%'],
    [0.005384363, '1 in 186'],
    [1e-30, 'under 1 in a billion'],
  ])('of %d is told as "%s"', (chance, told) => {
    expect(howOften(chance)).toBe(told);
  });
});

describe('the commentary', () => {
  it.each(['0', '1', '2', '4', '6', 'out not-out'])('varies from one ball of %s to the next', (ball) => {
    const remarks = [1, 2, 3].map((balls) => remarkOn(cardAfter(repeated(ball, balls)).innings[0], 7));
    expect(new Set(remarks).size).toBe(3);
  });

  it('takes a name as it is', () => {
    expect(remarkOn({ ...cardAfter('4').innings[0], name: "$&'s" }, 3)).toBe(
      "Four! $&'s drives it through the covers.",
    );
  });
});
