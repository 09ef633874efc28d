import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { bothSides, range } from '../../../machines/lists.ts';
import { dieFor, pairDice, pairs } from '../../../machines/match/bowling.ts';
import { isChoosingPair, match } from '../../../machines/match/game.ts';
import { bestMixes, matchChances, openingChance, pairChance } from '../../../machines/match/odds.ts';
import { outcomesOf } from '../../../machines/match/outcomes.ts';
import { reviewOf } from '../../../machines/match/review.ts';
import { marginOf, rematchOf } from '../../../machines/match/rules.ts';
import { Solver } from '../../../machines/match/solver.ts';
import { equilibrium, meanOver } from '../../../machines/match/zero-sum.ts';
import { feed, isFinished, rollUntil, stepsSince } from '../../../machines/play/session.ts';
import { playWords, splitWords, wordsOf } from '../../../machines/play/words.ts';
import { exactly, gainByDeviating } from '../support/chances.ts';
import { matchPlan, meanAfter, played, standing, start } from '../support/games.ts';
import { anySeed, between, forAll } from '../support/properties.ts';

const bowling = (overs, wickets, handicap?) => ({ overs, wickets, bowling: true, handicap });
const plan = matchPlan(bowling(1, 2));
const out = 'yorker/slog:out lbw';

describe('the pair', () => {
  it('chooses the die', () => {
    expect(pairDice.map(({ name, sides }) => `${name} ${sides.map(({ face }) => face).join(' ')}`)).toEqual([
      'Yorker/Block 1 1 1 2 2 2',
      'Spinner/Block 0 0 0 0 OUT OUT',
      'Bouncer/Block 0 0 0 1 1 2',
      'Yorker/Bat 0 1 2 4 6 OUT',
      'Spinner/Bat 1 2 2 4 4 6',
      'Bouncer/Bat 0 0 0 1 OUT OUT',
      'Yorker/Slog 0 0 0 OUT OUT OUT',
      'Spinner/Slog 4 4 6 6 OUT OUT',
      'Bouncer/Slog 4 4 6 6 6 6',
    ]);
  });

  it.each(['yorker/slog:0,spinner/bat:6,yorker/slog:out,lbw', 'bouncer/slog:6,yorker/block:'])(
    'is written as one word with its face, as in %s',
    (rolls) => {
      const game = played(plan, rolls);
      expect(wordsOf(game)).toBe(rolls);
      expect(wordsOf(played(plan, wordsOf(game.before)))).toBe(wordsOf(game.before));
    },
  );

  it.each([
    ['4', 'Roll 1: "4" is not on offer here. The choices are yorker/block:FACE,'],
    ['slog:6', '"slog:6" is not on offer here'],
    ['yorker/bat:4 yorker/slog:6', 'Roll 2: "6" is not a face here. The Yorker/Slog has 0, out.'],
    ['yorker/slog:out yorker/slog:0', 'Roll 2: "yorker/slog:0" is not a face here. The Appeal Die'],
  ])('refuses "%s"', (rolls, message) => {
    expect(() => played(plan, rolls)).toThrow(message);
  });

  it('is refused in a match without bowling', () => {
    expect(() => played(matchPlan({ overs: 1, wickets: 2 }), 'yorker/bat:4')).toThrow('is not a face here');
  });
});

describe('the solver, with bowling', () => {
  it.each([
    [1, 2, 0.478614094],
    [2, 2, 0.49154331],
    [5, 3, 0.502122673],
  ])('gives the first side of %i overs and %i wickets a chance of %d', (overs, wickets, chance) => {
    expect(openingChance(bowling(overs, wickets))).toEqual(exactly(chance));
  });

  it('leaves neither side a gain by deviating, in any position', () => {
    const solver = new Solver(bowling(3, 3));
    const gains = bothSides.flatMap((batting) =>
      range(18, 1).flatMap((ballsLeft) => {
        const leads =
          batting === 0 ? range(6 * (18 - ballsLeft) + 1) : range(6 * ballsLeft + 1, -6 * ballsLeft);
        return range(3, 1).flatMap((wicketsLeft) =>
          leads.map((lead) => {
            const payoffs = solver.payoffs({ batting, ballsLeft, wicketsLeft, lead });
            return gainByDeviating(payoffs, equilibrium(payoffs));
          }),
        );
      }),
    );
    expect(Math.max(...gains)).toBeLessThan(1e-12);
  });

  it('makes each chance the mean of those after the next ball, and the review add up', () => {
    forAll(
      fc.tuple(anySeed, between(0, 1), between(0, 2)),
      ([seed, side, wickets]) => {
        const format = bowling(1, 2, wickets ? { side, wickets } : undefined);
        const game = rollUntil(start(matchPlan(format, 'rookie', 'perfect'), 'virtual', seed), isFinished);
        expect(standing(playWords(game, seed, splitWords(wordsOf(game))))).toEqual(standing(game));
        const { luck, choices } = reviewOf(game.state.context, 0);
        expect(openingChance(format) + luck + choices).toEqual(exactly(matchChances(game.state.context)[0]));

        for (const { state } of stepsSince(game, -1).filter((step) => isChoosingPair(step.state))) {
          const now = { ...start(matchPlan(format), 'real'), state };
          const people = { ...now, game: { ...match, computer: undefined } };
          const { shot: rows, delivery: columns } = bestMixes(state.context);
          const after = (figure) =>
            pairs.map((pair) =>
              meanAfter(feed(people, pair), dieFor(pair), (next) => figure(next.state.context)),
            );
          expect(after((next) => matchChances(next)[state.context.batting])).toEqual(
            pairs.map((pair) => exactly(pairChance(state.context, pair))),
          );
          const ties = after((next) => outcomesOf(next).draw);
          expect(outcomesOf(state.context).draw).toEqual(exactly(meanOver(ties, { rows, columns })));
        }
      },
      4,
    );
  });
});

describe('a handicap', () => {
  const uneven = (side) => matchPlan(bowling(1, 1, { side, wickets: 2 }));

  it('keeps only its own side batting', () => {
    expect(played(uneven(0), `${out} ${out}`).state.value).toEqual({ firstInnings: 'facing' });
    expect(played(uneven(0), `${out} ${out} ${out} ${out}`).state.value).toBe('result');
    const { context } = played(uneven(1), `${out} ${out} spinner/bat:1`).state;
    expect(marginOf(context)).toEqual({ winner: 1, by: 2, unit: 'wicket' });
  });

  it("raises its side's chance with every wicket", () => {
    const chances = [
      { side: 1, wickets: 2 },
      { side: 1, wickets: 1 },
      undefined,
      { side: 0, wickets: 1 },
      { side: 0, wickets: 2 },
    ].map((handicap) => openingChance(bowling(2, 2, handicap)));
    expect(chances).toEqual([...new Set(chances)].sort());
  });

  it('stays with its player in a rematch', () => {
    const { players, handicap } = rematchOf(uneven(0).setup);
    expect([players[handicap.side].name, handicap]).toEqual(['Asha', { side: 1, wickets: 2 }]);
  });
});

it.each([
  ['six overs', matchPlan(bowling(6, 2))],
  ['eleven wickets', matchPlan(bowling(2, 9, { side: 0, wickets: 2 }))],
  ['the steady computer', matchPlan(bowling(2, 2), 'steady')],
  ['a habit but no bowling', matchPlan({ overs: 2, wickets: 2 }, 'rookie')],
  ['a handicap but no bowling', matchPlan({ overs: 2, wickets: 2, handicap: { side: 0, wickets: 1 } })],
])('a saved set-up with %s is refused', (_, { setup }) => {
  expect(v.is(match.setupSchema, setup)).toBe(false);
});
