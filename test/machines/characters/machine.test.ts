import { describe, expect, it } from 'vitest';
import {
  charactersMachine,
  latestWorking,
  madeCharacters,
  workings,
} from '../../../machines/characters/machine.ts';
import { allWays, attributeOdds, chanceOfAttributeAtLeast } from '../../../machines/characters/odds.ts';
import { attributeFrom } from '../../../machines/characters/rules.ts';
import { d4, d12 } from '../../../machines/dice/numbered.ts';
import { range } from '../../../machines/lists.ts';
import { character, charactersPlan, names, played } from '../support/games.ts';
import { type Step, testStatechart } from '../support/statechart.ts';

const workshopAfter = (rolls: string) => played(charactersPlan, rolls).state.context;

const afterThrows =
  (...counts: number[]) =>
  ({ from, event, to }: Step<typeof charactersMachine>) => {
    const { throws } = to.context;
    expect(counts).toContain(throws.length);
    expect(throws).toEqual([...from.context.throws, event.face]);
    expect(event.type).toBe(throws.length % 2 === 1 ? 'D12' : 'D4');
    expect(to.hasTag('midTurn')).toBe(event.type === 'D12');
    expect(to.hasTag('finished')).toBe(throws.length === 8);
    expect(madeCharacters(to.context)).toHaveLength(Math.floor(throws.length / 4));
  };

describe('the characters statechart', () => {
  testStatechart(charactersMachine, {
    inputs: [{ names }],
    events: [...d12.sides, ...d4.sides],
    bound: ({ context }) => context.throws.length,
    states: {
      'strength.dividend': afterThrows(4),
      'strength.divisor': afterThrows(1, 5),
      'skill.dividend': afterThrows(2, 6),
      'skill.divisor': afterThrows(3, 7),
      made: afterThrows(8),
    },
  });

  it('takes strength before skill, and the first character before the second', () => {
    expect(madeCharacters(workshopAfter('11 4 12 1 1 4 9 2'))).toEqual([
      character('Asha', '12/22'),
      character('Ben', '10/14'),
    ]);
  });

  it.each([
    ['', { side: 0, attribute: 'strength' }],
    ['11', { side: 0, attribute: 'strength', d12: 11 }],
    ['11 4', { side: 0, attribute: 'strength', d12: 11, d4: 4, value: 12 }],
    ['11 4 3', { side: 0, attribute: 'skill', d12: 3 }],
    ['11 4 3 1 8 2', { side: 1, attribute: 'strength', d12: 8, d4: 2, value: 14 }],
  ])('shows the working as far as "%s" goes', (rolls, working) => {
    expect(latestWorking(workshopAfter(rolls))).toEqual(working);
    expect(workings(workshopAfter(rolls))).toHaveLength(4);
  });
});

describe('an attribute', () => {
  it.each([
    [11, 4, 12],
    [1, 4, 10],
    [12, 1, 22],
    [4, 4, 11],
  ])('from 10 + %i ÷ %i is %i', (top, bottom, value) => {
    expect(attributeFrom(top, bottom)).toBe(value);
  });

  it('is 10 to 22 in the exact proportions', () => {
    const ways = [6, 10, 10, 7, 4, 3, 2, 1, 1, 1, 1, 1, 1];
    expect(allWays).toBe(48);
    expect(attributeOdds).toEqual(
      ways.map((each, more) => ({ value: 10 + more, ways: each, chance: each / 48 })),
    );
  });

  it('reaches a value as often as it equals that value or a higher one', () => {
    const ways = range(14, 10).map((value) => Math.round(chanceOfAttributeAtLeast(value) * 48));
    expect(ways).toEqual([48, 42, 32, 22, 15, 11, 8, 6, 5, 4, 3, 2, 1, 0]);
  });
});
