import { describe, expect, it } from 'vitest';
import { attributeOdds } from '../../../machines/characters/odds.ts';
import { d6 } from '../../../machines/dice/numbered.ts';
import { createStream, rollDie } from '../../../machines/dice/stream.ts';
import { dailySeed, isFirstAttempt } from '../../../machines/gauntlet/daily.ts';
import { rollRoad } from '../../../machines/gauntlet/road.ts';
import { range, sum } from '../../../machines/lists.ts';
import { anySeed, forAll } from '../support/properties.ts';

const written = ({ name, strength, skill }) => `${name} ${strength}/${skill}`;
const mean = (numbers) => sum(numbers) / numbers.length;

describe('the road', () => {
  it('is the same for a seed in every release', () => {
    const { recruits, gates } = rollRoad(1);
    expect(recruits.map(written)).toEqual(['Drover 13/10', 'Miner 13/10', 'Archer 10/10']);
    expect(gates.map((foes) => foes.map(written).join(', '))).toEqual([
      'Grub 21/12, Drusk 13/10',
      'Snag 15/12, Nub 14/13',
      'Ulg 15/13, Zog 17/15',
      'Crag 17/12, Wort 19/13',
      'Lurk 30/20, Fang 21/17',
    ]);
  });

  it('gives everyone a name of their own', () => {
    forAll(anySeed, (seed) => {
      const { recruits, gates } = rollRoad(seed);
      expect(new Set([...recruits, ...gates.flat()].map(({ name }) => name)).size).toBe(13);
    });
  });

  it('rolls by the classic method, with 0, 2, 4, 6 and 8 more strength for the foes', () => {
    const roads = range(1500).map(rollRoad);
    const classicMean = sum(attributeOdds.map(({ value, chance }) => value * chance));
    const groups = [
      [roads.flatMap(({ recruits }) => recruits), 0],
      ...range(5).map((gate) => [roads.flatMap(({ gates }) => gates[gate]), 2 * gate]),
    ];
    for (const [characters, bonus] of groups) {
      for (const values of [
        characters.map(({ strength }) => strength - bonus),
        characters.map(({ skill }) => skill),
      ]) {
        expect([Math.min(...values), Math.max(...values)]).toEqual([10, 22]);
        expect(Math.abs(mean(values) - classicMean)).toBeLessThan(0.2);
      }
    }
  });

  it('does not give away the first die of the first fight', () => {
    // From one stream, a strength of 22 would be a 12 on the d12, and so always a 6 on the d6.
    const seeds = range(2000).filter((seed) => rollRoad(seed).recruits[0].strength === 22);
    expect(new Set(seeds.map((seed) => rollDie(d6, createStream(seed)).face)).size).toBe(6);
  });
});

describe('the daily run', () => {
  it('takes its seed from the digits of the date', () => {
    expect(dailySeed('2027-03-09')).toBe(20270309);
  });

  it.each([
    [{ day: '2027-03-09' }, true],
    [{ day: '2027-03-09', practice: true }, false],
    [{ day: '2027-03-09', perfect: true }, false],
    [{}, false],
  ])('counts %o as a first attempt: %s', (setup, counts) => {
    expect(isFirstAttempt({ name: 'Asha', ...setup })).toBe(counts);
  });
});
