/** This setting is global, like chalk's colour level, so that it need not be passed to every drawing. */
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
  '✓': '+',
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

/** Only the app's own glyphs are replaced, so a name in another script is left as it is. */
export const toAscii = (text: string) =>
  text.replace(/←→|↑↓|[^ -~]/g, (glyph) => asciiFor.get(glyph) ?? (isBraille(glyph) ? '*' : glyph));

export const inCharset = (text: string) => (charset.ascii ? toAscii(text) : text);
