import { expect, it } from 'vitest';
import { bigText, hugeText, textToFill } from '../../source/drawing/big-text.ts';
import { charset } from '../../source/drawing/charset.ts';
import { widest } from '../../source/drawing/columns.ts';
import { drawPlainly, isAscii, picture } from './support.ts';

drawPlainly();

it('the title fits the panel of an 80-column window, with a V that comes to a point', () => {
  const title = textToFill('DICE PAVILION', { width: 47, height: 17 });
  expect(widest(title)).toBeLessThanOrEqual(47);
  expect(picture(title)).toMatchInlineSnapshot(`
    "
    ▄▄▖ ▄ ▗▄▄ ▄▄▄   ▄▄▖ ▗▄▖ ▄   ▄ ▄ ▄   ▄ ▗▄▖ ▄▖ ▄
    █ █ █ █   █▄▖   █▄▛ █▄█ ▝▙ ▟▘ █ █   █ █ █ █▜▖█
    █▄▛ █ ▜▄▄ █▄▄   █   █ █  ▝█▘  █ █▄▄ █ ▜▄▛ █ ▜█
    "
  `);
});

it.each([bigText, hugeText])('every letter and digit has a shape of its own', (draw) => {
  const characters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789!/'];
  const pictures = characters.map((character) => picture(draw(character)));
  expect(new Set(pictures).size).toBe(characters.length);
  expect(pictures.join('')).not.toMatch(/[\w!/]/);
});

it('huge letters close up before they give way to smaller ones', () => {
  const drawn = [92, 80, 79].map((width) => textToFill('DICE PAVILION', { width, height: 33 }));
  expect(drawn.map((lines) => [widest(lines), lines.length])).toEqual([
    [92, 6],
    [80, 6],
    [46, 3],
  ]);
});

it('text that the font lacks is shown plainly', () => {
  expect(bigText('Zoë')).toEqual(['', 'Zoë', '']);
});

it('ASCII has its own large text', () => {
  charset.ascii = true;
  expect(bigText('42')).toEqual(['     _ ', '|_|  _|', '  | |_ ']);
  expect(isAscii(hugeText('FIFTY!'))).toBe(true);
});
