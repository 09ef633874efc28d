/** Set once at start, as chalk's colour level is. */
export const look = { ascii: false };

const standIns: Readonly<Record<string, string>> = {
  '╭ ╮ ╰ ╯ ┤ └': '+',
  '─': '-',
  '│': '|',
  '━': '=',
  '┃ ┏ ┓ ┗ ┛ █': '#',
  '░ ·': '.',
  '❯ › ▸': '>',
  '●': '*',
  '×': 'x',
  '÷': '/',
  '…': '~',
  '▏': '_',
  '→': '->',
  '±': '+/-',
  '←→': 'Left/Right',
  '↑↓': 'Up/Down',
};

const standInFor = new Map(
  Object.entries(standIns).flatMap(([glyphs, plain]) =>
    glyphs.split(' ').map((glyph) => [glyph, plain] as const),
  ),
);

/** Each of our glyphs gives way to plain characters. A name keeps its own script. */
export const plainly = (text: string) =>
  text.replace(/←→|↑↓|[^ -~]/g, (glyph) => standInFor.get(glyph) ?? glyph);

/** The text as it is drawn. */
export const spell = (text: string) => (look.ascii ? plainly(text) : text);
