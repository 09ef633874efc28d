import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../machines/input.ts';
import { graphemes, parseName, sameName } from '../../machines/names.ts';
import { forAll } from './support/properties.ts';

const family = '👨‍👩‍👧';

function accepted(text: string): string | undefined {
  try {
    return parseName(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

describe('a name', () => {
  it.each([
    ['  Asha ', 'Asha'],
    ["Mary-Jo O'Neil", "Mary-Jo O'Neil"],
    ['Zoe\u0308', 'Zoë'],
    ['李雷', '李雷'],
    ['x'.repeat(20), 'x'.repeat(20)],
    [family.repeat(20), family.repeat(20)],
  ])('typed as %j is accepted', (text, name) => {
    expect(parseName(text)).toBe(name);
  });

  it.each([
    ['', 'at least one character'],
    ['   ', 'at least one character'],
    ['x'.repeat(21), 'at most 20 characters, not 21'],
    ...[...',":/'].map((mark) => [`a${mark}b`, `cannot contain ${mark}`]),
    ...[...'=+-@'].map((mark) => [`${mark}a`, `cannot start with ${mark}`]),
    ['\u200d', 'can be seen'],
    ['\u3164', 'can be seen'],
    ['\u0301', 'can be seen'],
    [`a${'\u0301'.repeat(400)}`, 'so many marks'],
    ...[...'\n\t\u001b\u009b\u200b\u202e\ud800'].map((mark) => [`a${mark}b`, 'a control character']),
  ])('typed as %j is refused: "%s"', (text, reason) => {
    expect(() => parseName(text)).toThrow(reason);
  });

  it("must differ from the opponent's", () => {
    expect(() => parseName(' ASHA', 'Asha')).toThrow('Asha is taken');
    expect(parseName('Ash', 'Asha')).toBe('Ash');
  });

  it.each([
    ['Straße', 'STRASSE', true],
    ['Zoe\u0308', 'ZOË', true],
    ['Zoe', 'Zoë', false],
  ])('%s is the same as %s: %s', (one, other, same) => {
    expect(sameName(one, other)).toBe(same);
  });

  it('is counted in characters as a person sees them', () => {
    expect(graphemes(`e\u0301${family}a`)).toEqual(['e\u0301', family, 'a']);
  });

  it('once accepted is accepted again unchanged, and is safe in a file', () => {
    const anyText = fc.oneof(
      ...(['binary', 'binary-ascii', 'grapheme'] as const).map((unit) => fc.string({ unit })),
    );
    forAll(
      anyText,
      (text) => {
        const name = accepted(text);
        fc.pre(name !== undefined);
        expect(accepted(name)).toBe(name);
        expect(name).not.toMatch(/^[\s=+@-]|[,"\p{Cc}]|\s$/u);
      },
      300,
    );
  });
});
