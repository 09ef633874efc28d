/** A font maps each character to its rows, with commas between them. */
type Font = Readonly<Record<string, string>>;

/** Each character is five pixels tall. A bracket inks the half of a pixel that it opens to, to round a corner. */
const pixelFont: Font = {
  0: '(#),#.#,#.#,#.#,(#)',
  1: '(#.,##.,.#.,.#.,###',
  2: '##),..#,(#),#..,###',
  3: '##),..#,.#),..#,##)',
  4: '#.#,#.#,(##,..#,..#',
  5: '###,#..,##),..#,##)',
  6: '(#),#..,##),#.#,(#)',
  7: '###,..#,.(),.#.,.#.',
  8: '(#),#.#,(#),#.#,(#)',
  9: '(#),#.#,(##,..#,(#)',
  '/': '..#,.(),.#.,().,#..',
  '?': '###,..#,.##,...,.#.',
  '!': '#,#,#,.,#',
  ' ': '.,.,.,.,.',
  A: '(#),#.#,###,#.#,#.#',
  B: '##),#.#,##),#.#,##)',
  C: '(##,#..,#..,#..,(##',
  D: '##),#.#,#.#,#.#,##)',
  E: '###,#..,##),#..,###',
  F: '###,#..,##),#..,#..',
  G: '(##),#...,#.##,#..#,(##)',
  H: '#.#,#.#,###,#.#,#.#',
  I: '#,#,#,#,#',
  J: '..#,..#,..#,#.#,(#)',
  K: '#.(),#().,##..,#().,#.()',
  L: '#..,#..,#..,#..,###',
  M: '#).(#,##.##,#(#)#,#.#.#,#...#',
  N: '#).#,##.#,#()#,#.##,#.(#',
  O: '(#),#.#,#.#,#.#,(#)',
  P: '##),#.#,##),#..,#..',
  Q: '(##),#..#,#..#,#.#),(#)#',
  R: '##),#.#,##),#.#,#.#',
  S: '(##,#..,(#),..#,##)',
  T: '###,.#.,.#.,.#.,.#.',
  U: '#.#,#.#,#.#,#.#,(#)',
  V: '#...#,().(),.#.#.,.(#).,..#..',
  W: '#...#,#.#.#,#(#)#,##.##,#).(#',
  X: '#..#,()(),.##.,()(),#..#',
  Y: '#.#,#.#,(#),.#.,.#.',
  Z: '###,.(),.#.,().,###',
};

/** ASCII has no block characters, so its large digits are drawn as three rows of strokes. */
const strokeFont: Font = {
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

const halves: Readonly<Record<string, string>> = { '#': '##', '(': ' #', ')': '# ' };

function typeset(text: string, font: Font, gap: number, redraw: (row: string) => string) {
  const glyphs = [...text].map((character) => font[character]?.split(',').map(redraw));
  if (glyphs.includes(undefined)) return undefined;
  return glyphs[0]?.map((_, row) => glyphs.map((glyph) => glyph?.[row]).join(' '.repeat(gap)));
}

/** The five rows have a `#` for each inked half pixel. They are `undefined` if the font lacks a character. */
export const inPixels = (text: string, gap: number) =>
  typeset(text, pixelFont, gap, (row) => row.replace(/./g, (pixel) => halves[pixel] ?? '  '));

/** The three rows are `undefined` if the font lacks a character. */
export const inStrokes = (text: string) => typeset(text, strokeFont, 1, String);
