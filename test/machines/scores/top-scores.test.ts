import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openInnings } from '../../../machines/cricket/innings.ts';
import { offerGame } from '../../../machines/cricket/offers.ts';
import {
  bestFirst,
  emptySlots,
  fillSlots,
  offerScore,
  type Score,
  shippedSlots,
} from '../../../machines/scores/top-scores.ts';
import { between, forAll } from '../support/properties.ts';

const game = (a: number, b: number) =>
  [
    { ...openInnings('A'), runs: a },
    { ...openInnings('B'), runs: b },
  ] as const;

const written = (scores: readonly Score[]) => scores.map(({ name, score }) => `${name} ${score}`).join(', ');
const numbered = (scores: number[]) => scores.map((score, index) => ({ name: `P${index + 1}`, score }));
const descending = (scores: readonly Score[]) => scores.map(({ score }) => score).sort((a, b) => b - a);

const anyRuns = between(0, 12);
const anySlots = fc.array(anyRuns, { minLength: 4, maxLength: 4 }).map(numbered);

describe('the top scores', () => {
  it.each([
    [4, 12, 'Ricky 12, Sachin 45, A 4, B 12', 'B 12, A 4'],
    [2, 2, 'Ricky 12, Sachin 45, Brian 2, A 2', 'A 2'],
    [4, 4, 'Ricky 12, Sachin 45, B 4, A 4', 'A 4, B 4'],
    [1, 0, 'Ricky 12, Sachin 45, Brian 2, Monty 1', ''],
  ])('after A scores %i and B %i are %s', (a, b, slots, entered) => {
    const table = offerGame(shippedSlots, game(a, b));
    expect([written(table.slots), written(table.entered)]).toEqual([slots, entered]);
  });

  it('give up the first of several equally low slots', () => {
    expect(written(offerScore(numbered([5, 2, 9, 2]), { name: 'A', score: 3 }))).toBe(
      'P1 5, A 3, P3 9, P4 2',
    );
  });

  it('never take a duck, even into an empty slot', () => {
    expect(written(offerGame(emptySlots, game(0, 3)).slots)).toBe('B 3, - 0, - 0, - 0');
  });

  it('let a name stand more than once', () => {
    const { slots } = offerGame(offerGame(emptySlots, game(5, 0)).slots, game(5, 0));
    expect(written(slots)).toBe('A 5, A 5, - 0, - 0');
  });

  it('are shown best first, without the empty slots', () => {
    expect(written(bestFirst(shippedSlots))).toBe('Sachin 45, Ricky 12, Brian 2, Monty 1');
    expect(written(bestFirst(fillSlots(numbered([1, 7]))))).toBe('P2 7, P1 1');
  });

  it.each([
    [[], '- 0, - 0, - 0, - 0'],
    [[1, 7], 'P1 1, P2 7, - 0, - 0'],
    [[3, 1, 9, 2, 8, 3], 'P1 3, P3 9, P5 8, P6 3'],
    [[2, 2, 2, 2, 2], 'P1 2, P2 2, P3 2, P4 2'],
  ])('read from %j fill four slots as %s', (scores, slots) => {
    expect(written(fillSlots(numbered(scores)))).toBe(slots);
  });

  it('always hold the best four scores seen', () => {
    forAll(fc.tuple(anySlots, fc.array(fc.tuple(anyRuns, anyRuns))), ([before, games]) => {
      const after = games.reduce<readonly Score[]>(
        (slots, runs) => offerGame(slots, game(...runs)).slots,
        before,
      );
      expect(descending(after)).toEqual(descending([...before, ...numbered(games.flat())]).slice(0, 4));
    });
  });

  it('change a slot only for a higher score, and report exactly those changes', () => {
    forAll(fc.tuple(anySlots, anyRuns, anyRuns), ([before, a, b]) => {
      const { slots, entered } = offerGame(before, game(a, b));
      expect(new Set(slots.filter((slot, index) => slot !== before[index]))).toEqual(new Set(entered));
      for (const [index, old] of before.entries()) {
        if (slots[index] !== old) expect(slots[index]?.score).toBeGreaterThan(old.score);
      }
    });
  });
});
