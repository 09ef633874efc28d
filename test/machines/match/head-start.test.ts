import { describe, expect, it } from 'vitest';
import { range } from '../../../machines/lists.ts';
import { match } from '../../../machines/match/game.ts';
import { matchChances, openingChance, usefulExtraWickets } from '../../../machines/match/odds.ts';
import { outcomesOf } from '../../../machines/match/outcomes.ts';
import { reviewOf } from '../../../machines/match/review.ts';
import { bowlingFormat, rematchOf } from '../../../machines/match/rules.ts';
import { isFinished, rollUntil, stepsSince } from '../../../machines/play/session.ts';
import { matchPlan, played, start } from '../support/games.ts';

const oneBallEach = (side, runs) =>
  matchPlan({ overs: 1, wickets: 1, bowling: true, headStart: { side, runs } });

describe('a head start', () => {
  it.each([
    [undefined, 0.477826994],
    [{ side: 0, runs: 3 }, 0.585851998],
    [{ side: 0, runs: 12 }, 0.851773993],
  ])('of %j gives the first side a chance of %d', (headStart, chance) => {
    expect(openingChance({ ...bowlingFormat, headStart })).toBeCloseTo(chance, 9);
  });

  it('for the second side leaves the chase as it would be after that many fewer runs', () => {
    const chanceAfter = (plan, runs) =>
      matchChances(played(plan, `${runs} yorker/bat:out lbw`).state.context);
    const level = chanceAfter(matchPlan({ overs: 1, wickets: 1, bowling: true }), 'yorker/bat:2');
    expect(chanceAfter(oneBallEach(1, 4), 'yorker/bat:6')).toEqual(level);
  });

  it('wins without batting if the first side falls short of it, and is no part of the runs recorded', () => {
    const short = played(oneBallEach(1, 5), 'yorker/bat:4 yorker/bat:out lbw');
    expect(match.records.resultOf(short.state)).toMatchObject([
      { outcome: 'lost', score: 4 },
      { outcome: 'won', score: 0 },
    ]);
    expect([
      isFinished(short),
      isFinished(played(oneBallEach(1, 4), 'yorker/bat:4 yorker/bat:out lbw')),
    ]).toEqual([true, false]);
  });

  it('stays with its player in a rematch', () => {
    expect(rematchOf(oneBallEach(1, 5).setup).headStart).toEqual({ side: 0, runs: 5 });
  });

  it.each([0, 1].flatMap((side) => [1, 9, 36, 37, 99].map((runs) => [side, runs])))(
    'for side %i of %i keeps the odds whole at every ball',
    (side, runs) => {
      const plan = matchPlan(
        { overs: 1, wickets: 2, bowling: true, headStart: { side, runs } },
        'mystery',
        'perfect',
      );
      for (const seed of range(3)) {
        const end = rollUntil(start(plan, 'virtual', seed), isFinished);
        for (const { state } of stepsSince(end, -1)) {
          const { first, second, draw } = outcomesOf(state.context);
          expect([first + second + draw, first + draw / 2]).toEqual([
            expect.closeTo(1, 6),
            expect.closeTo(matchChances(state.context)[0], 6),
          ]);
        }
        const { luck, choices } = reviewOf(end.state.context, 0);
        expect(openingChance(plan.setup) + luck + choices).toBeCloseTo(matchChances(end.state.context)[0], 6);
      }
    },
  );
});

it.each([
  [2, 2, 2],
  [2, 3, 1],
  [1, 6, 0],
  [2, 10, 0],
])('with %i overs and %i wickets, %i more are worth offering', (overs, wickets, useful) => {
  expect(usefulExtraWickets({ overs, wickets })).toBe(useful);
});
