// A terminal's screen as SVG. Lines and blocks are drawn as shapes, so that they join up in any font.

export const themes = {
  dark: { paper: '#1b1e24', ink: '#dcdfe4', 1: '#f07178', 2: '#8fcf7a', 5: '#d190e8', 6: '#5cc8d6' },
  light: { paper: '#fdfcf8', ink: '#24292f', 1: '#c4262e', 2: '#18792e', 5: '#a02fa8', 6: '#0a7c8c' },
};

const [width, height, margin] = [10, 20, 14];

/** Each as its share of the cell from the top, its height, and its opacity. */
const blocks = { '█': [0, 1, 1], '▀': [0, 0.5, 1], '▄': [0.5, 0.5, 1], '░': [0, 1, 0.25] };
const strokes = {
  '─━': 'M0 10h10',
  '│┃': 'M5 0v20',
  '╭┏': 'M10 10q-5 0-5 5v5',
  '╮┓': 'M0 10q5 0 5 5v5',
  '╰┗': 'M10 10q-5 0-5-5v-5',
  '╯┛': 'M0 10q5 0 5-5v-5',
  '└': 'M10 10h-5v-10',
  '┤': 'M5 0v20m0-10h-5',
};

/** Adds a cell's shape or letter to the layer of its style. */
function drawCell(layers, cell, x, y, theme) {
  const glyph = cell.getChars();
  const colour = (cell.isFgDefault() ? undefined : theme[cell.getFgColor()]) ?? theme.ink;
  const opacity = cell.isDim() ? 0.6 : 1;
  const add = (open, close, part) =>
    layers.set(open, { close, parts: [...(layers.get(open)?.parts ?? []), part] });
  const stroke = Object.entries(strokes).find(([glyphs]) => glyphs.includes(glyph))?.[1];
  if (glyph in blocks) {
    const [top, tall, solid] = blocks[glyph];
    add(
      `<path fill="${colour}" opacity="${opacity * solid}" d="`,
      '"/>',
      `M${x} ${y + top * height}h${width}v${tall * height}h-${width}z`,
    );
  } else if (stroke) {
    const path = stroke.replace(/^M(\d+) (\d+)/, (_, dx, dy) => `M${x + Number(dx)} ${y + Number(dy)}`);
    add(
      `<path fill="none" stroke="${colour}" stroke-width="${'━┃┏┓┗┛'.includes(glyph) ? 3 : 1.3}" opacity="${opacity}" d="`,
      '"/>',
      path,
    );
  } else {
    const text = `<text x="${x + (cell.getWidth() * width) / 2}" y="${y + 15}">${glyph.replace(/[<&>]/g, (each) => `&#${each.charCodeAt(0)};`)}</text>`;
    add(
      `<g fill="${colour}" opacity="${opacity}"${cell.isBold() ? ' font-weight="bold"' : ''}>`,
      '</g>',
      text,
    );
  }
}

export function screenAsSvg({ buffer, cols, rows }, theme) {
  const layers = new Map();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(row).getCell(column);
      if (cell.getChars().trim())
        drawCell(layers, cell, margin + column * width, margin + row * height, theme);
    }
  }
  const size = `width="${cols * width + 2 * margin}" height="${rows * height + 2 * margin}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" text-anchor="middle">`,
    `<rect ${size} rx="8" fill="${theme.paper}"/>`,
    ...[...layers].map(([open, { parts, close }]) => open + parts.join('') + close),
    '</svg>\n',
  ].join('\n');
}
