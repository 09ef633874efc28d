import { describe, expect, it } from 'vitest';
import { awaitsVerdict } from '../../../machines/cricket/innings.ts';
import { bothSides } from '../../../machines/lists.ts';
import { matchChances } from '../../../machines/match/odds.ts';
import { chanceByBall, costlyChoices, negligibleChange, reviewOf } from '../../../machines/match/review.ts';
import { exactly } from '../support/chances.ts';
import { matchAfter, matchPlan, playedOut, stagesOf, start } from '../support/games.ts';
import { anyPicks, anySeed, forAll } from '../support/properties.ts';

const format = { overs: 1, wickets: 2 };

describe('the chance by ball', () => {
  it('runs from the opening chance to the result, with one figure for each ball', () => {
    const chances = chanceByBall(matchAfter(1, 2, '4 out lbw out bowled 1 6'));
    expect([chances.length, chances[0], chances.at(-1)]).toEqual([6, exactly(0.487224177), 0]);
  });

  it('repeats what was shown during the match', () => {
    forAll(
      anyPicks(25),
      (picks) => {
        const settled = stagesOf(matchPlan(format), picks)
          .map(({ state }) => state.context)
          .filter(({ innings }) => !innings.some(awaitsVerdict));
        const shown = settled.map((match) => exactly(matchChances(match)[0]));
        for (const [balls, match] of settled.entries())
          expect(chanceByBall(match)).toEqual(shown.slice(0, balls + 1));
      },
      25,
    );
  });
});

describe('the costly choices', () => {
  // On the last ball, needing 6: Slog wins 1 time in 3, Bat 1 in 6, and Block never.
  it.each([
    ['block:2', 'block', 1 / 3],
    ['0', 'bat', 1 / 6],
    ['6', 'bat', 1 / 6],
  ])('charge "%s" for the shot, whatever was rolled', (roll, played, cost) => {
    const choices = costlyChoices(matchAfter(1, 1, `4 1 out lbw 0 0 0 0 0 ${roll}`), 1);
    expect(choices).toContainEqual({ ball: 6, played, best: 'slog', cost: exactly(cost) });
  });

  it('come costliest first', () => {
    const costs = costlyChoices(matchAfter(1, 10, 'block:0 1 block:2 6 block:1 0'), 0).map(
      ({ cost }) => cost,
    );
    expect(costs).toHaveLength(6);
    expect(costs).toEqual(costs.toSorted((one, other) => other - one));
  });

  it('leave out shots played once the chase was lost', () => {
    const match = matchAfter(1, 1, '6 6 6 6 6 6 block:0 block:0 slog:4 1');
    expect(costlyChoices(match, 1).map(({ ball }) => ball)).toEqual([1]);
  });

  it('are none for a perfect player', () => {
    forAll(
      anySeed,
      (seed) => {
        const { context } = playedOut(start(matchPlan(format, 'perfect', 'perfect'), 'virtual', seed)).state;
        expect(bothSides.flatMap((side) => costlyChoices(context, side))).toEqual([]);
      },
      25,
    );
  });
});

describe('the review of a match', () => {
  it('puts a last-ball six down to luck, and the wrong shot for it down to choice', () => {
    const [hit, missed] = ['6', '0'].map((roll) =>
      reviewOf(matchAfter(1, 1, `4 1 out lbw 0 0 0 0 0 ${roll}`), 1),
    );
    expect(hit.choices).toEqual(exactly(missed.choices));
    expect(hit.luck - missed.luck).toEqual(exactly(1));
  });

  it('finds six sixes lucky, whatever shots they came from', () => {
    const match = matchAfter(1, 2, '6 6 6 6 6 6');
    const { luck, choices } = reviewOf(match, 0);
    expect(luck).toBeGreaterThan(0.5);
    expect(luck + choices).toEqual(exactly(matchChances(match)[0] - 0.487224177));
  });

  it("accounts for a whole win, even one that came only from the other side's innings", () => {
    const match = matchAfter(1, 2, `4 4 2 2 1 0 ${'block:0 '.repeat(6)}`);
    const [winner, loser] = bothSides.map((side) => reviewOf(match, side));
    expect(0.487224177 + winner.luck + winner.choices).toEqual(exactly(1));
    expect(winner.choices).toBeGreaterThan(0.1);
    expect([loser.luck, loser.choices]).toEqual([exactly(-winner.luck), exactly(-winner.choices)]);
  });

  it('calls no trifle a mistake, but counts it in the cost', () => {
    const { choices, mistakes } = reviewOf(matchAfter(20, 10, 'slog:6'), 0);
    expect(-choices).toBeGreaterThan(0);
    expect(-choices).toBeLessThan(negligibleChange);
    expect(mistakes).toEqual([]);
  });
});
