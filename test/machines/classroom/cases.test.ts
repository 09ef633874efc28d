import { describe, expect, it } from 'vitest';
import { attributeCases } from '../../../machines/classroom/tasks/characters/cases.ts';
import { gameCases, updateCases } from '../../../machines/classroom/tasks/cricket/cases.ts';
import { roundCases } from '../../../machines/classroom/tasks/encounter/cases.ts';
import { answerRound, mirrored } from '../../../machines/classroom/tasks/encounter/examples.ts';
import { throwCases } from '../../support/throw-cases.ts';

describe.each(Object.entries({ throwCases, attributeCases, roundCases, gameCases, updateCases }))(
  'each of the %s',
  (_, cases) => {
    it.each(cases)('fits its own example, and not every other: $name', ({ fits, example }) => {
      expect(fits(example)).toBe(true);
      expect(cases.every((other) => fits(other.example))).toBe(false);
    });
  },
);

describe('an example of a round', () => {
  it.each(roundCases)('has values that cannot be confused: $name', ({ example }) => {
    const { gaps, after } = answerRound(example);
    const attributes = example.characters.flatMap((before, side) =>
      ['strength', 'skill'].flatMap((each) => [...new Set([before[each], after[side][each]])]),
    );
    const numbers = [...attributes, ...new Set(example.throws), gaps.strength, gaps.skill];
    expect(numbers).toEqual([...new Set(numbers)]);
  });

  it.each(roundCases)('has the mirrored answer when it is mirrored: $name', ({ example }) => {
    expect(answerRound(mirrored(example)).after).toEqual(answerRound(example).after.toReversed());
  });

  it('is answered by the rules of the encounter', () => {
    const characters = [
      { strength: 7, skill: 2 },
      { strength: 49, skill: 31 },
    ];
    expect(answerRound({ characters, throws: [3, 5] })).toEqual({
      gaps: { strength: 42, skill: 29 },
      modifiers: { strength: 8, skill: 5 },
      winner: 1,
      after: [
        { strength: 0, skill: 0, alive: false },
        { strength: 57, skill: 36, alive: true },
      ],
    });
  });
});
