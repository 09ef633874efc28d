/** One setting for the whole program, as chalk's colour level is. */
export const charset = { ascii: false };

const asciiGlyphs: Readonly<Record<string, string>> = {
  '╭ ╮ ╰ ╯ ├ ┤ ┬ ┴ ┼ └': '+',
  '─ ╌ – −': '-',
  '│': '|',
  '━': '=',
  '┃ ┏ ┓ ┗ ┛ ┣ ┫ ┳ ┻ ╋': '#',
  '█ ▇ ▆ ▅ ▀ ▌ ▐ ▛ ▜ ▙ ▟ ▚ ▞ ▓ ■': '#',
  '▄ ▃ ▂ ▁': '_',
  '▘ ▝': "'",
  '▖ ▗': '.',
  '░ ·': '.',
  '❯ › ▸ ►': '>',
  '◄': '<',
  '▲': '^',
  '▼': 'v',
  '↻': '@',
  '● •': '*',
  '╔ ╗ ╚ ╝': '*',
  '═': '~',
  '║': ':',
  '×': 'x',
  '÷': '/',
  '…': '~',
  '▏': '_',
  '→': '->',
  '±': '+/-',
  '←→': 'Left/Right',
  '↑↓': 'Up/Down',
};

const asciiFor = new Map(
  Object.entries(asciiGlyphs).flatMap(([glyphs, plain]) =>
    glyphs.split(' ').map((glyph) => [glyph, plain] as const),
  ),
);

const isBraille = (glyph: string) => glyph >= '⠀' && glyph <= '⣿';

/** Each of our glyphs gives way to plain characters. A name keeps its own script. */
export const toAscii = (text: string) =>
  text.replace(/←→|↑↓|[^ -~]/g, (glyph) => asciiFor.get(glyph) ?? (isBraille(glyph) ? '*' : glyph));

/** The text as it is drawn. */
export const inCharset = (text: string) => (charset.ascii ? toAscii(text) : text);
