import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  changedBy,
  type Encounter,
  outcomeOf,
  playRound,
  requireAlive,
} from '../../../machines/encounter/rules.ts';
import { emptyHistory, toArray } from '../../../machines/history.ts';
import { InputError } from '../../../machines/input.ts';
import { bothSides, otherSide } from '../../../machines/lists.ts';
import { diceOnOffer } from '../../../machines/play/session.ts';
import { character, encounterPlan, played, stagesOf } from '../support/games.ts';
import { anyPicks, between, forAll } from '../support/properties.ts';

const written = ({ fighters }: Encounter) =>
  fighters.map(({ strength, skill }) => `${strength}/${skill}`).join(' and ');

describe('an encounter', () => {
  it.each([
    ['22/14', '10/11', '6,2', '24/14 and 8/11', 'undecided'],
    ['22/14', '10/11', '3,3', '22/14 and 10/11', 'undecided'],
    ['10/10', '22/21', '4,3', '12/12 and 20/19', 'undecided'],
    ['10/25', '13/10', '5,1', '10/28 and 13/7', 'stalemate'],
    ['20/12', '3/2', '2,1', '23/14 and 0/0', 'death'],
    ['50/30', '1/1', '6,1', '59/35 and 0/0', 'death'],
    ['22/14', '10/11', '6,2 6,2 6,2', '31/14 and 1/11', 'undecided'],
    ['15/10', '10/10', '1,2', '14/10 and 11/10', 'stalemate'],
    ['10/25', '13/10', '5,1 5,1', '10/32 and 13/3', 'stalemate'],
    ['12/12', '12/12', '', '12/12 and 12/12', 'undecided'],
  ])('of %s and %s with throws "%s" leaves %s: %s', (first, second, throws, after, outcome) => {
    const { context } = played(encounterPlan(first, second), throws).state;
    expect([written(context), outcomeOf(context)]).toEqual([after, outcome]);
  });

  it('in sudden death moves strength by at least the number of the round, ties included', () => {
    const { context } = played(encounterPlan('12/12', '12/12', true), '6,1 6,1 2,2 6,1').state;
    expect(written(context)).toBe('19/12 and 5/12');
    expect(toArray(context.rounds).map(({ modifiers }) => modifiers.strength)).toEqual([1, 2, 3, 4]);
  });

  it('in sudden death keeps the usual modifier when that is the larger', () => {
    expect(written(played(encounterPlan('40/1', '20/1', true), '6,1').state.context)).toBe('44/1 and 16/1');
  });

  it('has no more throws after a death', () => {
    expect(diceOnOffer(played(encounterPlan('20/12', '3/2'), '2,1'))).toEqual([]);
  });

  it('refuses a dead character, but not one without skill', () => {
    expect(() => requireAlive(character('Ben', '0/9'))).toThrow(InputError);
    expect(requireAlive(character('Ben', '1/0'))).toEqual(character('Ben', '1/0'));
  });

  it('keeps an attribute a safe whole number', () => {
    expect(changedBy(Number.MAX_SAFE_INTEGER - 1, 1e15)).toBe(Number.MAX_SAFE_INTEGER);
  });
});

describe('any round', () => {
  const anyFighter = fc.tuple(between(1, 40), between(0, 40)).map((values) => values.join('/'));
  const anyEncounter = fc
    .tuple(anyFighter, anyFighter, fc.boolean(), anyPicks(30))
    .map(([first, second, suddenDeath, picks]) => stagesOf(encounterPlan(first, second, suddenDeath), picks))
    .map((stages) => stages.map(({ state }) => state.context));
  const anyRounds = anyEncounter.map((stages) => toArray(stages.at(-1).rounds));

  it('gives the higher throw what it takes from the lower, stopping at zero', () => {
    forAll(anyRounds, (rounds) => {
      for (const { before, modifiers, throws, after } of rounds) {
        if (throws[0] === throws[1]) {
          expect(after).toEqual(before);
          continue;
        }
        const winner = throws[0] > throws[1] ? 0 : 1;
        const loser = otherSide(winner);
        for (const attribute of ['strength', 'skill'] as const) {
          expect(after[winner][attribute]).toBe(before[winner][attribute] + modifiers[attribute]);
          expect(after[loser][attribute]).toBe(Math.max(0, before[loser][attribute] - modifiers[attribute]));
        }
      }
    });
  });

  it('comes out the same with the two characters swapped', () => {
    forAll(fc.tuple(anyFighter, anyFighter, fc.boolean(), between(1, 6), between(1, 6)), (values) => {
      const [one, other, suddenDeath, oneThrow, otherThrow] = values;
      const opening = (first: string, second: string) => ({
        ...encounterPlan(first, second, suddenDeath).setup,
        rounds: emptyHistory,
      });
      const swapped = written(playRound(opening(other, one), [otherThrow, oneThrow])).split(' and ');
      expect(written(playRound(opening(one, other), [oneThrow, otherThrow]))).toBe(
        swapped.reverse().join(' and '),
      );
    });
  });

  it('after a stalemate leaves both strengths as they are', () => {
    forAll(
      anyEncounter,
      (stages) => {
        const stuck = stages.findIndex((stage) => outcomeOf(stage) === 'stalemate');
        fc.pre(stuck >= 0);
        for (const side of bothSides) {
          expect(new Set(stages.slice(stuck).map(({ fighters }) => fighters[side].strength)).size).toBe(1);
        }
      },
      30,
    );
  });
});
