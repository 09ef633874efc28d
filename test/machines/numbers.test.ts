import { describe, expect, it } from 'vitest';
import { clampToUncertain, standardError } from '../../machines/chance.ts';
import { typedLimits } from '../../machines/characters/rules.ts';
import { seedLimits } from '../../machines/dice/stream.ts';
import { InputError, parseWhole, withCommas } from '../../machines/input.ts';
import { oversLimits, wicketsLimits } from '../../machines/match/rules.ts';
import { expectUncertain } from './support/chances.ts';

describe('a typed number', () => {
  it.each([
    ['Overs', 1, 20, oversLimits],
    ['Wickets', 1, 10, wicketsLimits],
    ['Strength', 1, 9999, typedLimits.strength],
    ['Skill', 0, 9999, typedLimits.skill],
    ['A seed', 0, 4294967295, seedLimits],
  ])('for "%s" runs from %i to %i', (what, min, max, limits) => {
    expect([parseWhole(` ${min} `, limits), parseWhole(`${max}`, limits)]).toEqual([min, max]);
    expect(() => parseWhole(`${min - 1}`, limits)).toThrow(`${what} must be`);
    expect(() => parseWhole(`${max + 1}`, limits)).toThrow(`${what} must be`);
  });

  it.each(['1.5', '1e1', '0x5', '+5', '5 5', 'five', '1,5', '0,005'])(
    'is refused when written as "%s"',
    (text) => {
      expect(() => parseWhole(text, oversLimits)).toThrow(
        new InputError(`Overs must be a whole number from 1 to 20, not "${text}".`),
      );
    },
  );

  it.each([
    ['１５', 15],
    ['4,294,967,295', 4_294_967_295],
  ])('is read when written as "%s"', (text, value) => {
    expect(parseWhole(text, { what: 'It', min: 0, max: 2 ** 32 })).toBe(value);
  });

  it('is not read as zero when left empty', () => {
    expect(() => parseWhole(' ', typedLimits.skill)).toThrow('Skill must be a whole number from 0 to 9,999.');
  });
});

describe('a figure', () => {
  it.each([
    [999, '999'],
    [1000, '1,000'],
    [4294967295, '4,294,967,295'],
  ])('of %i is written %s', (whole, text) => {
    expect(withCommas(whole)).toBe(text);
  });

  it.each([-1e-16, 0, 1, 1 + 1e-15])('rounded to %d is brought back between 0 and 1', (chance) => {
    expectUncertain(clampToUncertain(chance));
    expect(clampToUncertain(chance)).toBeCloseTo(chance, 12);
  });

  it('from 100 tosses of a coin has a standard error of 0.05', () => {
    expect(standardError(0.5, 100)).toBeCloseTo(0.05, 12);
  });
});
