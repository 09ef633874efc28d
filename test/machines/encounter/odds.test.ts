import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attributeOdds } from '../../../machines/characters/odds.ts';
import { type Endings, encounterOdds, largestWorkedStrength } from '../../../machines/encounter/odds.ts';
import { type Encounter, isStalemateAt, outcomeOf, playRound } from '../../../machines/encounter/rules.ts';
import { emptyHistory } from '../../../machines/history.ts';
import { sum } from '../../../machines/lists.ts';
import { isSoak } from '../../support/soak.ts';
import { exactly, expectUncertain } from '../support/chances.ts';
import { encounterPlan } from '../support/games.ts';
import { between, forAll } from '../support/properties.ts';

const opening = (first: number, second: number, suddenDeath: boolean): Encounter => ({
  ...encounterPlan(`${first}/10`, `${second}/10`, suddenDeath).setup,
  rounds: emptyHistory,
});

function oddsOf(encounter: Encounter): Endings {
  const odds = encounterOdds(encounter, encounter.rounds.length);
  if (!odds) throw new Error('the odds were not worked out');
  return odds;
}

/** The mean of a figure over the three ways that a round can go. */
const meanAfterRound = (now: Encounter, figure: (next: Encounter) => number) =>
  (5 * figure(playRound(now, [2, 1])) +
    5 * figure(playRound(now, [1, 2])) +
    2 * figure(playRound(now, [1, 1]))) /
  12;

const meanOverRolledPairs = (figure: (first: number, second: number) => number) =>
  sum(
    attributeOdds.flatMap((one) =>
      attributeOdds.map((other) => one.chance * other.chance * figure(one.value, other.value)),
    ),
  );

describe('the odds of an encounter', () => {
  it.each([
    [22, 10, false, 0.25, 0, 0.75],
    [10, 22, false, 0, 0.25, 0.75],
    [15, 10, false, 0.076271186, 0, 0.923728814],
    [22, 10, true, 0.658083843, 0.341916157, 0],
  ])('are exact for %i against %i (sudden death: %s)', (one, other, suddenDeath, ...chances) => {
    const [first, second, stalemate] = chances.map((chance) => (chance === 0 ? 0 : exactly(chance)));
    expect(oddsOf(opening(one, other, suddenDeath))).toEqual({ first, second, stalemate });
  });

  it.each([
    [14, 10, { first: 0, second: 0, stalemate: 1 }],
    [3, 0, { first: 1, second: 0, stalemate: 0 }],
    [0, 9999, { first: 0, second: 1, stalemate: 0 }],
    [9999, 9998, { first: 0, second: 0, stalemate: 1 }],
  ])('are certain for %i against %i', (first, second, odds) => {
    expect(oddsOf(opening(first, second, false))).toEqual(odds);
  });

  it.each([false, true])(
    'stay uncertain up to the largest strength worked (sudden death: %s)',
    (suddenDeath) => {
      const largest = largestWorkedStrength(suddenDeath);
      for (const weaker of [1, largest - 5]) {
        const odds = oddsOf(opening(largest, weaker, suddenDeath));
        expectUncertain(odds.first);
        expectUncertain(suddenDeath ? odds.second : odds.stalemate);
      }
      expect(encounterOdds(opening(largest + 1, 1, suddenDeath))).toBeUndefined();
    },
  );

  it('sum to 1, and are the mean of the odds after the next round', () => {
    forAll(
      fc.tuple(between(1, 40), between(1, 40), fc.boolean()),
      (values) => {
        const now = opening(...values);
        expect(sum(Object.values(oddsOf(now)))).toEqual(exactly(1));
        for (const ending of ['first', 'second', 'stalemate'] as const) {
          expect(oddsOf(now)[ending]).toEqual(exactly(meanAfterRound(now, (next) => oddsOf(next)[ending])));
        }
      },
      isSoak ? 100 : 20,
    );
  });
});

describe('of all rolled pairs', () => {
  it('881 in 1152 start in a stalemate', () => {
    expect(meanOverRolledPairs((first, second) => Number(isStalemateAt(first, second, false)))).toEqual(
      exactly(881 / 1152),
    );
  });

  it('97.05% finish in one', () => {
    const share = meanOverRolledPairs((first, second) => oddsOf(opening(first, second, false)).stalemate);
    expect((100 * share).toFixed(2)).toBe('97.05');
  });

  it('sudden death lasts 8.9 rounds on average', () => {
    const known = new Map<string, number>();
    function roundsLeft(now: Encounter): number {
      // Sixty rounds take at least sixteen ties in a row.
      if (outcomeOf(now) === 'death' || now.rounds.length === 60) return 0;
      const key = [now.rounds.length, ...now.fighters.map(({ strength }) => strength)].join();
      const left = known.get(key) ?? 1 + meanAfterRound(now, roundsLeft);
      known.set(key, left);
      return left;
    }
    expect(meanOverRolledPairs((first, second) => roundsLeft(opening(first, second, true))).toFixed(1)).toBe(
      '8.9',
    );
  });
});
