import { range } from '../../machines/lists.ts';
import { charset } from './charset.ts';
import { widest } from './columns.ts';
import type { Size } from './fit.ts';

/** Five rows of pixels for each character. */
const pixels: Readonly<Record<string, string>> = {
  0: '### #.# #.# #.# ###',
  1: '##. .#. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  '/': '..# ..# .#. #.. #..',
  ' ': '. . . . .',
  A: '.#. #.# ### #.# #.#',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  I: '# # # # #',
  L: '#.. #.. #.. #.. ###',
  N: '#...# ##..# #.#.# #..## #...#',
  O: '### #.# #.# #.# ###',
  P: '### #.# ### #.. #..',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  V: '#.# #.# #.# #.# .#.',
};

/** ASCII has no half blocks, so its digits are drawn with strokes. */
const strokes: Readonly<Record<string, string>> = {
  0: ' _ ,| |,|_|',
  1: '  ,/|, |',
  2: ' _ , _|,|_ ',
  3: '_ ,_|,_|',
  4: '   ,|_|,  |',
  5: ' _ ,|_ , _|',
  6: ' _ ,|_ ,|_|',
  7: '__ ,  /, / ',
  8: ' _ ,|_|,|_|',
  9: ' _ ,|_|, _|',
  '/': '  , /,/ ',
};

function join(text: string, font: Readonly<Record<string, string>>, rows: number, separator: string) {
  const glyphs = [...text].map((character) => font[character]?.split(separator));
  if (glyphs.includes(undefined)) return undefined;
  return range(rows).map((row) => glyphs.map((glyph) => glyph?.[row]).join(' '));
}

/** Three rows tall. Text that the font lacks stands plainly on the middle row. */
export function bigText(text: string): string[] {
  const rows = charset.ascii ? join(text, strokes, 3, ',') : join(text, pixels, 5, ' ');
  if (!rows || charset.ascii) return rows ?? ['', text, ''];
  const halfBlock = (top?: string, bottom?: string) =>
    ' ▄▀█'.charAt((top === '#' ? 2 : 0) + (bottom === '#' ? 1 : 0));
  return [0, 2, 4].map((row) =>
    Array.from(rows[row] ?? '', (bottom, x) => halfBlock(rows[row - 1]?.[x], bottom)).join(''),
  );
}

/** The larger of the two where the room is generous. */
export function textToFill(text: string, { width, height }: Size): string[] {
  const huge = hugeText(text);
  return height >= 30 && widest(huge) <= width ? ['', ...huge] : bigText(text);
}

/** Five rows tall and twice as wide. */
export function hugeText(text: string): string[] {
  const rows = join(text, pixels, 5, ' ');
  return rows?.map((row) => row.replace(/./g, (pixel) => (pixel === '#' ? '██' : '  '))) ?? [text];
}
