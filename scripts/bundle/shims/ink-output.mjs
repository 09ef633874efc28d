import { colourCodes, oneCellEach } from './one-cell.mjs';

// Ink takes each line of a frame apart into styled cells, and then joins them up again. Most rows are plain
// pieces that stand side by side, and those can be joined as they are. Ink still draws every other row.

/** The code that ends each style that we draw with: bold, dim, inverse and the eight colours. */
const endOf = (code) => ({ 1: '22', 2: '22', 7: '27' })[code] ?? (/^3[0-7]$/.test(code) ? '39' : undefined);
const ends = ['22', '27', '39'];

/** Whether the line leaves no style on, which would run into the next piece. */
function endsItsStyles(line) {
  const wanted = new Set();
  for (const sequence of line.match(colourCodes) ?? []) {
    const code = sequence.slice(2, -1);
    if (ends.includes(code)) wanted.delete(code);
    else wanted.add(endOf(code));
  }
  return wanted.size === 0;
}

/** Gives nothing if the pieces need Ink's cells. */
function joined(pieces, width) {
  let [row, end] = ['', 0];
  for (const { x, line } of pieces.toSorted((one, other) => one.x - other.x)) {
    const plain = line.replace(colourCodes, '');
    if (x < end || x > width || !oneCellEach.test(plain) || !endsItsStyles(line)) return undefined;
    row += ' '.repeat(x - end) + line;
    end = x + plain.length;
  }
  return row.trimEnd();
}

function piecesByRow(operations, height) {
  const rows = Array.from({ length: height }, () => []);
  const clips = [];
  for (const { type, clip, x, y, text, transformers } of operations) {
    if (type === 'clip') clips.push(clip);
    if (type === 'unclip') clips.pop();
    if (type !== 'write') continue;
    const { y1 = -Infinity, y2 = Infinity } = clips.at(-1) ?? {};
    const top = Math.max(y, y1);
    const lines = text.split('\n').slice(top - y, Math.max(0, y2 - y));
    for (const [index, line] of lines.entries()) {
      rows[top + index]?.push({ x, line: transformers.reduce((now, change) => change(now, index), line) });
    }
  }
  return rows;
}

export const joiningRows = (InkOutput) =>
  class extends InkOutput {
    get() {
      const { operations, width, height } = this;
      if (operations.some(({ y, clip }) => y < 0 || clip?.x1 !== undefined)) return super.get();
      const inCells = (pieces) => {
        const row = new InkOutput({ width, height: 1 });
        for (const { x, line } of pieces) row.write(x, 0, '.', { transformers: [() => line] });
        return row.get().output;
      };
      const rows = piecesByRow(operations, height).map((pieces) => joined(pieces, width) ?? inCells(pieces));
      return { output: rows.join('\n'), height };
    }
  };
