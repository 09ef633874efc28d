import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { appealDie } from '../../../machines/cricket/dice.ts';
import { sum } from '../../../machines/lists.ts';
import { bestShot, openingChance } from '../../../machines/match/odds.ts';
import { outcomesOf } from '../../../machines/match/outcomes.ts';
import { followedSide, homeSide } from '../../../machines/match/people.ts';
import { shotDice } from '../../../machines/match/rules.ts';
import { tiesFor } from '../../../machines/match/ties.ts';
import { diceOnOffer, isFinished } from '../../../machines/play/session.ts';
import { exactly } from '../support/chances.ts';
import { matchAfter, matchPlan, meanAfter, repeated, stagesOf } from '../support/games.ts';
import { anyPicks, between, forAll } from '../support/properties.ts';

describe('win, tie and loss', () => {
  it.each([
    ['the first side has won', '4 out lbw out lbw', 1, 0, 0],
    ['the second side has won', '4 out lbw 6', 0, 1, 0],
    ['it is tied', '4 out lbw 4 out lbw', 0, 0, 1],
    ['only a tie is left to play for', repeated('6', 11), exactly(2 / 3), 0, exactly(1 / 3)],
    ['the scores are level with a ball left', '1 out lbw 1 0 0 0 0', 0, exactly(2 / 3), exactly(1 / 3)],
    ['the last ball is under appeal, one run short', '1 out lbw 0 0 0 0 0 out', 1, 0, 0],
    ['the last ball is under appeal, level', '1 out lbw 1 0 0 0 0 out', 0, 0, 1],
    ['the first side can no longer score', '0 0 0 0 0 out', 0, expect.any(Number), expect.any(Number)],
  ])('are exact when %s', (_, rolls, first, second, draw) => {
    expect(outcomesOf(matchAfter(1, 1, rolls))).toEqual({ first, second, draw });
  });

  it('sum to 1, and each is its own mean after the best shot or the appeal', () => {
    forAll(
      fc.tuple(between(1, 2), between(1, 3), anyPicks(40)),
      ([overs, wickets, picks]) => {
        for (const now of stagesOf(matchPlan({ overs, wickets }), picks)) {
          const match = now.state.context;
          const outcomes = outcomesOf(match);
          expect(sum(Object.values(outcomes))).toEqual(exactly(1));
          if (isFinished(now)) continue;
          const die = diceOnOffer(now).includes(appealDie) ? appealDie : shotDice[bestShot(match)];
          for (const [name, chance] of Object.entries(outcomes))
            expect(chance).toEqual(
              exactly(meanAfter(now, die, ({ state }) => outcomesOf(state.context)[name])),
            );
        }
      },
      20,
    );
  });

  it('cost nothing to a caller who asks only for the opening chance', () => {
    const format = { overs: 3, wickets: 4 };
    openingChance(format);
    expect(tiesFor(format).solved).toBe(false);
  });
});

describe('the sides of a match', () => {
  const [amy, zed, computer] = [{ name: 'amy' }, { name: 'Zed' }, { name: 'Computer', strategy: 'steady' }];

  it.each([
    [zed, computer],
    [amy, zed],
  ])('have %j at home against %j, whoever bats first', (home, away) => {
    expect([homeSide({ players: [home, away] }), homeSide({ players: [away, home] })]).toEqual([0, 1]);
  });

  it('are followed from the person against the computer, and otherwise from the winner', () => {
    const secondWon = matchAfter(1, 1, '4 out lbw 6');
    expect([followedSide(secondWon), followedSide({ ...secondWon, players: [zed, computer] })]).toEqual([
      1, 0,
    ]);
  });
});
