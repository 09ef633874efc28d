import { describe, expect, it } from 'vitest';
import { attributeSteps } from '../../machines/characters/steps.ts';
import { playedRound } from '../../machines/classroom/tasks/encounter/examples.ts';
import { modifierSentences, roundSteps } from '../../machines/encounter/steps.ts';
import { toAscii } from '../../source/drawing/charset.ts';

const round = ([a, b, c, d], throws) =>
  playedRound(
    {
      characters: [
        { strength: a, skill: b },
        { strength: c, skill: d },
      ],
      throws,
    },
    ['Asha', 'Ben'],
  );

it.each([
  [11, 4, '11 ÷ 4 = 2.75, down to 2; 10 + 2 = 12'],
  [7, 2, '7 ÷ 2 = 3.5, down to 3; 10 + 3 = 13'],
  [11, 3, '11 ÷ 3 = 3.66…, down to 3; 10 + 3 = 13'],
  [1, 4, '1 ÷ 4 = 0.25, down to 0; 10 + 0 = 10'],
  [12, 1, '12 ÷ 1 = 12; 10 + 12 = 22'],
])('an attribute from %i and %i is worked as %s', (d12, d4, steps) => {
  expect(attributeSteps(d12, d4)).toBe(steps);
});

describe('the working of a round', () => {
  it('shows each ÷ 5, and a skill that is stopped at 0', () => {
    expect(roundSteps(round([10, 2, 22, 27], [1, 4]))).toEqual([
      'Strength modifier: 22 − 10 = 12; 12 ÷ 5 = 2.4, down to 2.',
      'Skill modifier: 27 − 2 = 25; 25 ÷ 5 = 5.',
      'Ben wins the round.',
      'Asha: strength 10 − 2 = 8; skill 2 − 5 = −3, stopped at 0.',
      'Ben: strength 22 + 2 = 24; skill 27 + 5 = 32.',
    ]);
  });

  it('does not call an exact 0 stopped, and tells of the death', () => {
    expect(roundSteps(round([20, 9, 3, 9], [6, 1])).slice(-2)).toEqual([
      'Ben: strength 3 − 3 = 0; skill 9 − 0 = 9.',
      'Ben is dead.',
    ]);
  });

  it('has no changes after a tie', () => {
    expect(roundSteps(round([20, 9, 3, 9], [2, 2])).slice(2)).toEqual(['A tie changes nothing.']);
  });

  it('shows a modifier that sudden death has raised', () => {
    const { before } = round([12, 9, 10, 9], [2, 2]);
    expect(modifierSentences(before, { strength: 3, skill: 0 })[0]).toBe(
      'Strength modifier: 12 − 10 = 2; 2 ÷ 5 = 0.4, down to 0, raised to 3.',
    );
  });

  it('can be drawn in ASCII', () => {
    expect(toAscii(roundSteps(round([10, 2, 22, 27], [1, 4])).join(' '))).toMatch(/^[ -~]+$/);
  });
});
