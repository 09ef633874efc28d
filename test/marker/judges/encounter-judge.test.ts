import { describe, expect, it } from 'vitest';
import { encounterScheme as encounter } from '../../../source/marker/judges/encounter/judge.ts';
import { marked } from './function-programs.ts';

/** A correct program, with any of its parts replaced. */
const fight =
  ({
    sides = 6,
    modifier = (gap, _io) => Math.floor(gap / 5),
    swing = (one, other) => Math.sign(one - other),
    floor = (skill) => Math.max(0, skill),
    shown = (after, _before) => after,
    isDead = (strength) => strength <= 0,
    goesOn = (_after) => false,
  }) =>
  (io) => {
    let both = [1, 2].map((nth) =>
      ['strength', 'skill'].map((each) => Number(io.input(`P${nth} ${each}: `))),
    );
    do {
      const way = swing(io.roll(sides), io.roll(sides));
      const [strength, skill] = [0, 1].map((each) => modifier(Math.abs(both[0][each] - both[1][each]), io));
      const before = both;
      both = [way, -way].map((sign, side) => [
        before[side][0] + sign * strength,
        floor(before[side][1] + sign * skill),
      ]);
      for (const [side, values] of shown(both, before).entries())
        io.print(`Player ${side + 1}\nStrength: ${values[0]}\nSkill: ${values[1]}`);
      for (const [side, values] of both.entries())
        if (isDead(values[0])) io.print(`Player ${side + 1} has died`);
    } while (goesOn(both));
  };

const slipsOf = (parts) =>
  Object.fromEntries(marked(encounter, fight(parts)).fails.map(({ name, slip }) => [name, slip]));
const bothLive = (both) => both.every(([strength]) => strength > 0);

describe('a pass', () => {
  it('is given to one round, and to a fight that stops at a stalemate', () => {
    const goesOn = (both) => bothLive(both) && Math.abs(both[0][0] - both[1][0]) >= 5;
    for (const parts of [{}, { goesOn }]) expect(marked(encounter, fight(parts)).verdict).toBe('pass');
  });

  it('is not given if one case shows no values', () => {
    const shown = (after, before) => (Math.abs(before[0][0] - before[1][0]) === 5 ? [] : after);
    expect(marked(encounter, fight({ shown }))).toEqual({ verdict: 'unsure', fails: [] });
  });
});

// Each list is complete, so it also shows which hints the program does not get.
it.each([
  [
    'a fight that cannot end',
    { goesOn: bothLive },
    { runs: 'The fight never ends when the strengths are less than 5 apart' },
  ],
  [
    'values under the wrong heading',
    { shown: (after) => after.toReversed() },
    { strength: "under the other character's name", skill: "under the other character's name" },
  ],
  [
    'changes that are lost',
    { shown: (_after, before) => before },
    { strength: 'still the old one', skill: 'still the old one' },
  ],
  [
    'a modifier of 0 that is thrown for',
    { modifier: (gap, io) => Math.floor(gap / 5) || io.roll(6) },
    { strength: 'after the round is wrong', skill: 'after the round is wrong' },
  ],
  [
    'a wrong die and a wrong tie',
    { sides: 4, swing: (one, other) => (one >= other ? 1 : -1) },
    { dice: 'A die with 4 sides', tie: 'A tie counts as a win for Character 1' },
  ],
  [
    'a wrong modifier, no floor and a life at 0',
    { modifier: (gap) => Math.floor(gap / 2), floor: (skill) => skill, isDead: (strength) => strength < 0 },
    { strength: 'divided by 2', skill: 'divided by 2', 'skill floor': 'can go below 0', death: 'exactly 0' },
  ],
  ['a death every time', { isDead: () => true }, { death: 'still has strength is said to die' }],
  ['no death at all', { isDead: () => false }, { death: 'the same words whether Character 2 lives or dies' }],
])('names each slip in %s', (_, parts, slips) => {
  const wanted = Object.entries(slips).map(([rule, words]) => [rule, expect.stringContaining(words)]);
  expect(slipsOf(parts)).toEqual(Object.fromEntries(wanted));
});

// A hint is matched whole, so each program also shows that it gets none of the others.
it.each([
  [(gap) => Math.max(1, Math.floor(gap / 5)), 'The strength modifier is never less than 1.'],
  [(gap) => Math.floor(gap / 3), 'The difference in strength is divided by 3, not 5.'],
  [(gap) => Math.floor(gap / 6), 'The difference in strength is divided by 6, not 5.'],
  [(gap) => Math.floor(gap / 10), 'The difference in strength is divided by 10, not 5.'],
  [(gap) => Math.floor(gap / 5) * 2, 'The strength that is shown after the round is wrong.'],
])('explains the modifier %s', (modifier, hint) => {
  expect(slipsOf({ modifier }).strength).toBe(hint);
});

it('does not blame a tie for one die that counts from 0', () => {
  const program = (io) => {
    let throws = 0;
    const roll = (sides) => {
      const score = io.roll(sides) - (throws++ % 2);
      io.print(`Throw ${'AB'[(throws - 1) % 2]}: ${score}`);
      return score;
    };
    fight({})({ ...io, roll });
  };
  expect(marked(encounter, program).fails).toMatchObject([
    { name: 'dice', slip: 'A die scores from 0 to 5, not from 1 to 6.' },
  ]);
});
