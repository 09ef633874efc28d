import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { appealDie } from '../../../machines/cricket/dice.ts';
import { leader } from '../../../machines/cricket/innings.ts';
import type { Die } from '../../../machines/dice/die.ts';
import { range, sum } from '../../../machines/lists.ts';
import { bestShot, matchChances, shotChance, shotFor } from '../../../machines/match/odds.ts';
import { type Strategy, shotDice, shots } from '../../../machines/match/rules.ts';
import { diceOnOffer, isFinished } from '../../../machines/play/session.ts';
import { exactly, expectUncertain } from '../support/chances.ts';
import { matchAfter, matchPlan, meanAfter, playedOut, repeated, stagesOf, start } from '../support/games.ts';
import { anyPicks, between, forAll } from '../support/properties.ts';

const anyMatch = fc
  .tuple(between(1, 2), between(1, 3), anyPicks(40))
  .map(([overs, wickets, picks]) => stagesOf(matchPlan({ overs, wickets }), picks));

describe('the chances in a match', () => {
  it.each([
    ['the first side has won', '4 out lbw out lbw', [1, 0]],
    ['the second side has won', '4 out lbw 6', [0, 1]],
    ['it is tied', '4 out lbw 4 out lbw', [0.5, 0.5]],
    ['seven are needed from one ball to tie', '6 1 out lbw 0 0 0 0 0', [1, 0]],
    ['six are needed from one ball to tie', '6 out lbw 0 0 0 0 0', [exactly(5 / 6), exactly(1 / 6)]],
    ['the last ball is under appeal, one run short', '1 out lbw 0 0 0 0 0 out', [1, 0]],
    ['the last ball is under appeal, level', '1 out lbw 1 0 0 0 0 out', [0.5, 0.5]],
  ])('are exact when %s', (_, rolls, chances) => {
    expect(matchChances(matchAfter(1, 1, rolls))).toEqual(chances);
  });

  it('sum to 1, and are uncertain while the chase can still draw level', () => {
    forAll(
      anyMatch,
      (stages) => {
        for (const now of stages) {
          const { innings, overs } = now.state.context;
          const chances = matchChances(now.state.context);
          const reach = innings[1].runs + 6 * (6 * overs - innings[1].balls.length);
          expect(sum(chances)).toEqual(exactly(1));
          if (!isFinished(now) && reach >= innings[0].runs) chances.forEach(expectUncertain);
        }
      },
      40,
    );
  });

  it('are the mean of the chances after the next appeal, or after the best shot', () => {
    forAll(
      anyMatch,
      (stages) => {
        for (const now of stages.filter((stage) => !isFinished(stage))) {
          const match = now.state.context;
          const mean = (die: Die) =>
            meanAfter(now, die, ({ state }) => matchChances(state.context)[match.batting]);
          const means = diceOnOffer(now).map(mean);
          expect(matchChances(match)[match.batting]).toEqual(exactly(Math.max(...means)));
          if (diceOnOffer(now).includes(appealDie)) continue;
          expect(shots.map((shot) => shotChance(match, shot))).toEqual(means.map(exactly));
          expect(mean(shotDice[bestShot(match)])).toEqual(exactly(Math.max(...means)));
        }
      },
      20,
    );
  });

  it.each([
    ['a first side with no runs and one ball left', repeated('0', 119)],
    ['a first side with nothing but sixes', repeated('6', 119)],
    ['a chase of no runs', repeated('out lbw', 10)],
    ['a chase that needs nothing but sixes', repeated('6', 120)],
  ])('stay uncertain in the longest match for %s', (_, rolls) => {
    const match = matchAfter(20, 10, rolls);
    matchChances(match).forEach(expectUncertain);
    expectUncertain(shotChance(match, 'bat'));
    expectUncertain(shotChance(match, 'slog'));
  });

  it('are exactly 0 for a shot that loses the chase', () => {
    expect(shotChance(matchAfter(1, 1, '6 out lbw 0 0 0 0 0'), 'block')).toBe(0);
  });
});

describe('the computer', () => {
  it.each([
    ['slog', 'six are needed from the last ball', '4 1 out lbw 0 0 0 0 0'],
    ['block', 'one is needed with time to spare', 'out lbw'],
    ['bat', 'every shot loses', '6 6 out lbw 0 0 0 0 0'],
  ])('plays %s when perfect and %s, but bats when steady', (shot, _, rolls) => {
    const match = matchAfter(1, 1, rolls);
    expect([shotFor('perfect', match), shotFor('steady', match)]).toEqual([shot, 'bat']);
  });

  it.each([
    ['bat,slog', matchAfter(1, 1, 'out lbw 0 0 0 0 0')],
    ['block,bat', matchAfter(1, 1, '1 out lbw 0 0 0 0')],
    // Slog is the best here, but by less than 1e-12.
    ['block,bat,slog', matchAfter(5, 3, `${repeated('6', 25)} ${repeated('out lbw', 5)} 0 0 0`)],
  ])('prefers Bat when the best shots are level: %s', (levelShots, match) => {
    const best = Math.max(...shots.map((shot) => shotChance(match, shot)));
    expect(shots.filter((shot) => shotChance(match, shot) >= best - 1e-12).join()).toBe(levelShots);
    expect(bestShot(match)).toBe('bat');
  });

  it('wins more often playing perfect than steady, batting first or second', () => {
    function firstSidesShare(first: Strategy, second: Strategy): number {
      const plan = matchPlan({ overs: 1, wickets: 3 }, first, second);
      const ends = range(300).map((seed) => playedOut(start(plan, 'virtual', seed)).state.context);
      return 1 - sum(ends.map(({ innings }) => leader(innings) ?? 0.5)) / ends.length;
    }
    expect(firstSidesShare('perfect', 'steady')).toBeGreaterThan(0.6);
    expect(firstSidesShare('steady', 'perfect')).toBeLessThan(0.4);
  });
});
