// A terminal's screen as SVG. Lines, blocks and braille are drawn as shapes, so that they join up in any font.

/** The colours after the paper and the ink are the terminal's 1 to 6: red, green, yellow, blue, magenta and cyan. */
const themeOf = (paper, ink, ...colours) => ({ paper, ink, colours });
export const themes = {
  dark: themeOf('#1b1e24', '#dcdfe4', '#f07178', '#8fcf7a', '#e5c07b', '#6cb0f0', '#d190e8', '#5cc8d6'),
  light: themeOf('#fdfcf8', '#24292f', '#c4262e', '#18792e', '#8a6500', '#1a5fc4', '#a02fa8', '#0a7c8c'),
};

const [width, height, margin] = [10, 20, 14];

const shades = { '░': 0.25, '▒': 0.5, '▓': 0.75 };

/** A block element's rectangles, each as left, top, width and height in shares of the cell. */
function rectanglesOf(glyph) {
  if (glyph === '█' || glyph in shades) return [[0, 0, 1, 1]];
  if (glyph === '▔') return [[0, 0, 1, 1 / 8]];
  if (glyph === '▕') return [[7 / 8, 0, 1 / 8, 1]];
  const tall = ' ▁▂▃▄▅▆▇'.indexOf(glyph) / 8;
  if (tall > 0) return [[0, 1 - tall, 1, tall]];
  const wide = ' ▏▎▍▌▋▊▉'.indexOf(glyph) / 8;
  if (wide > 0) return [[0, 0, wide, 1]];
  const quarters = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟'.indexOf(glyph);
  if (quarters <= 0) return undefined;
  return [0, 1, 2, 3]
    .filter((bit) => quarters & (1 << bit))
    .map((bit) => [(bit & 1) / 2, (bit >> 1) / 2, 0.5, 0.5]);
}

/** Box drawing, by the directions that lines leave the cell in: 1 is up, 2 right, 4 down and 8 left. */
const lineSets = [
  { glyphs: ' ╵╶└╷│┌├╴┘─┴┐┤┬┼', style: 'stroke-width="1.3"' },
  { glyphs: ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋', style: 'stroke-width="3" stroke-linejoin="miter"' },
  { glyphs: '     ╎    ╌', style: 'stroke-width="1.3" stroke-dasharray="3 2"' },
  { glyphs: '     ┊    ┈', style: 'stroke-width="1.3" stroke-dasharray="1 1.5"' },
  { glyphs: '   ╚ ║╔╠ ╝═╩╗╣╦╬', style: 'stroke-width="4"', isDouble: true },
];
const arms = ['v-10', 'h5', 'v10', 'h-5'];
const roundCorners = {
  '╭': 'm5 0q-5 0-5 5v5',
  '╮': 'm-5 0q5 0 5 5v5',
  '╰': 'm5 0q-5 0-5-5v-5',
  '╯': 'm-5 0q5 0 5-5v-5',
};
const arrowheads = {
  '▲': 'm0-5l5 10h-10z',
  '▼': 'm0 5l5-10h-10z',
  '►': 'm5 0l-10 5v-10z',
  '◄': 'm-5 0l10 5v-10z',
};

/** Each braille dot's column and row, in the order of its bit. */
const dots = ['00', '01', '02', '10', '11', '12', '03', '13'];

/** A colour part of the way from the paper to the ink. Unlike opacity, it leaves no seams where shapes meet. */
function mix(ink, paper, share) {
  const [front, back] = [ink, paper].map((colour) => Buffer.from(colour.slice(1), 'hex'));
  return `#${front.map((each, at) => Math.round(share * each + (1 - share) * back[at])).toString('hex')}`;
}

function coloursOf(cell, theme) {
  const front = (cell.isFgDefault() ? undefined : theme.colours[cell.getFgColor() - 1]) ?? theme.ink;
  const back = (cell.isBgDefault() ? undefined : theme.colours[cell.getBgColor() - 1]) ?? theme.paper;
  const [ink, paper] = cell.isInverse() ? [back, front] : [front, back];
  return { ink: cell.isDim() ? mix(ink, paper, 0.6) : ink, paper };
}

const rectangle = (x, y, wide, tall) => `M${x} ${y}h${wide}v${tall}h-${wide}z`;
const solid = (colour) => `<path fill="${colour}" shape-rendering="crispEdges" d="`;
const stroked = (colour, style) => `<path fill="none" stroke="${colour}" ${style} d="`;

/** The glyph's parts, each with the opening tag of the element that it belongs in. */
function shapesOf(glyph, x, y, { ink, paper }) {
  const middle = `M${x + width / 2} ${y + height / 2}`;
  const rectangles = rectanglesOf(glyph);
  if (rectangles) {
    return rectangles.map(([left, top, wide, tall]) => [
      solid(mix(ink, paper, shades[glyph] ?? 1)),
      rectangle(x + left * width, y + top * height, wide * width, tall * height),
    ]);
  }
  if (glyph >= '⠀' && glyph <= '⣿') {
    return dots
      .filter((_, bit) => glyph.charCodeAt(0) & (1 << bit))
      .map(([column, row]) => [
        stroked(ink, 'stroke-width="3.4" stroke-linecap="round"'),
        `M${x + 2.5 + 5 * column} ${y + 2.5 + 5 * row}h.01`,
      ]);
  }
  if (glyph in arrowheads) return [[`<path fill="${ink}" d="`, middle + arrowheads[glyph]]];
  if (glyph in roundCorners) return [[stroked(ink, lineSets[0].style), middle + roundCorners[glyph]]];
  const set = lineSets.find(({ glyphs }) => glyphs.includes(glyph));
  if (!set) return undefined;
  // Each line runs in from one edge and out to another, so that a corner is a true join.
  const [first, ...others] = arms.filter((_, bit) => set.glyphs.indexOf(glyph) & (1 << bit));
  const edge = first[0] === 'v' ? `m0 ${first.slice(1)}` : `m${first.slice(1)} 0`;
  const inwards = `${middle}${edge}${first[0]}${-first.slice(1)}`;
  const path = others.map((arm) => inwards + arm).join('') || inwards;
  const line = [stroked(ink, set.style), path];
  return set.isDouble ? [line, [stroked(paper, 'stroke-width="1.6"'), path]] : [line];
}

function letterOf(cell, x, y, { ink }) {
  const text = cell.getChars().replace(/[<&>]/g, (each) => `&#${each.charCodeAt(0)};`);
  const open = `<g fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}>`;
  return [open, `<text x="${x + (cell.getWidth() * width) / 2}" y="${y + 15}">${text}</text>`];
}

/** Parts with the same opening tag share one element, which keeps the file small. */
function elementsOf(parts) {
  const groups = new Map();
  for (const [open, part] of parts) groups.set(open, (groups.get(open) ?? '') + part);
  return [...groups].map(([open, inner]) => open + inner + (open.endsWith('>') ? '</g>' : '"/>'));
}

/** One row of the screen, as the parts behind its glyphs and the glyphs themselves. */
function partsOfRow({ buffer, cols }, row, theme) {
  const [behind, inFront] = [[], []];
  for (let column = 0; column < cols; column++) {
    const cell = buffer.active.getLine(row).getCell(column);
    const [x, y] = [margin + column * width, margin + row * height];
    const colours = coloursOf(cell, theme);
    if (colours.paper !== theme.paper) behind.push([solid(colours.paper), rectangle(x, y, width, height)]);
    if (cell.getChars().trim())
      inFront.push(...(shapesOf(cell.getChars(), x, y, colours) ?? [letterOf(cell, x, y, colours)]));
  }
  return { behind, inFront };
}

const rowsOf = (screen, theme) =>
  Array.from({ length: screen.rows }, (_, row) => partsOfRow(screen, row, theme));

const elementsOfRows = (rows) =>
  ['behind', 'inFront'].flatMap((layer) => elementsOf(rows.flatMap((row) => row[layer])));

/** The drawing of each row by itself, so that a moving picture can keep the rows that do not change. */
export const rowsAsSvg = (screen, theme) =>
  rowsOf(screen, theme).map((row) => elementsOfRows([row]).join(''));

export function svgDocument({ cols, rows }, theme, elements) {
  const size = `width="${cols * width + 2 * margin}" height="${rows * height + 2 * margin}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" text-anchor="middle">`,
    `<rect ${size} rx="8" fill="${theme.paper}"/>`,
    ...elements,
    '</svg>\n',
  ].join('\n');
}

export const screenAsSvg = (screen, theme) =>
  svgDocument(screen, theme, elementsOfRows(rowsOf(screen, theme)));
