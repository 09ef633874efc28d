import { describe, expect, it } from 'vitest';
import {
  chanceOfAtLeast,
  chanceOfDraw,
  chanceOfExactly,
  cricketOdds,
  meanRuns,
  spreadOfRuns,
} from '../../../machines/cricket/odds.ts';
import { range, sum } from '../../../machines/lists.ts';
import { diceOnOffer } from '../../../machines/play/session.ts';
import { exactly, expectUncertain } from '../support/chances.ts';
import { cardAfter, cricketPlan, meanAfter, repeated, stagesOf } from '../support/games.ts';
import { anyPicks, forAll } from '../support/properties.ts';

const anyGame = anyPicks(25).map((picks) => stagesOf(cricketPlan, picks));

describe('a classic innings', () => {
  it.each([
    ['the mean', meanRuns, 52 / 3],
    ['a duck', chanceOfExactly(0), 3 / 19],
    ['50 or more', chanceOfAtLeast(50), 0.070244177],
    ['100 or more', chanceOfAtLeast(100), 0.005384363],
    ['a drawn game', chanceOfDraw(), 0.043728523],
    // Over a geometric count of balls, the variance is E[runs²] / P(wicket) plus the square of the mean.
    ['the spread', spreadOfRuns(), Math.sqrt(76 + (52 / 3) ** 2)],
  ])('has the exact figure for %s', (_, figure, expected) => {
    expect(figure).toEqual(exactly(expected));
  });

  it.each([0, 1, 7, 60])('either falls short of %i or reaches it', (runs) => {
    expect(sum(range(runs).map(chanceOfExactly)) + chanceOfAtLeast(runs)).toEqual(exactly(1));
  });
});

describe('the odds of a cricket game', () => {
  it('are exact with player two 6 behind', () => {
    expect(cricketOdds(cardAfter('6 out lbw'))).toEqual({
      second: exactly(0.633132947),
      draw: exactly(0.055331576),
      first: exactly(0.311535477),
    });
  });

  it('favour neither player at the start', () => {
    const each = exactly((1 - 0.043728523) / 2);
    expect(cricketOdds(cardAfter(''))).toEqual({ first: each, second: each, draw: exactly(0.043728523) });
  });

  it.each([
    ['player two has passed', '1 out lbw 2', { first: 0, second: 1, draw: 0 }],
    ['player two has passed and faces an appeal', '1 out lbw 2 out', { first: 0, second: 1, draw: 0 }],
    ['player two is out behind', '2 out lbw 1 out lbw', { first: 1, second: 0, draw: 0 }],
    ['player two is out level', '2 out lbw 2 out lbw', { first: 0, second: 0, draw: 1 }],
    ['player two is level', '2 out lbw 2', { first: 0, second: exactly(16 / 19), draw: exactly(3 / 19) }],
  ])('give exactly 0 to what cannot happen once %s', (_, rolls, odds) => {
    expect(cricketOdds(cardAfter(rolls))).toEqual(odds);
  });

  it.each(['', 'out', 'out lbw', 'out lbw out'])('stay uncertain after 1,200 runs and then "%s"', (rolls) => {
    for (const chance of Object.values(cricketOdds(cardAfter(repeated('6', 200) + rolls)))) {
      expectUncertain(chance);
    }
  });

  it('always sum to 1, and are uncertain until player two catches up or is out', () => {
    forAll(
      anyGame,
      (stages) => {
        for (const { state } of stages) {
          const chances = Object.values(cricketOdds(state.context));
          const [first, second] = state.context.innings;
          expect(sum(chances)).toEqual(exactly(1));
          const open = first.wickets === 0 || (second.wickets === 0 && second.runs < first.runs);
          if (open) chances.forEach(expectUncertain);
        }
      },
      25,
    );
  });

  it('are the mean of the odds after the next roll, whether a ball or an appeal', () => {
    forAll(
      anyGame,
      (stages) => {
        for (const now of stages) {
          for (const die of diceOnOffer(now)) {
            for (const outcome of ['first', 'draw'] as const) {
              const mean = meanAfter(now, die, ({ state }) => cricketOdds(state.context)[outcome]);
              expect(cricketOdds(now.state.context)[outcome]).toEqual(exactly(mean));
            }
          }
        }
      },
      12,
    );
  });
});
