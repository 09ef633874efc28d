import { at } from '../../machines/lists.ts';
import { charset } from './charset.ts';

import type { Size } from './fit.ts';
import { inPixels, inStrokes } from './fonts.ts';
import { inBlocks } from './quadrants.ts';

/** The text is three rows tall. If the font lacks a character, plain text is put on the middle row instead. */
export function bigText(text: string): string[] {
  const rows = charset.ascii ? inStrokes(text) : inPixels(text, 2);
  if (!rows || charset.ascii) return rows ?? ['', text, ''];
  const size = { width: at(rows, 0).length / 2, height: 3 };
  return inBlocks((x, y) => rows[Math.floor(y) - 1]?.[Math.floor(2 * x)] === '#', size);
}

/** The text is five rows tall and twice as wide as `bigText`, with `gap` columns between the letters. */
export function hugeText(text: string, gap = 2): string[] {
  const rows = inPixels(text, gap);
  if (!rows || charset.ascii) return rows ?? [text];
  const isInked = (x: number, y: number) => rows[y]?.[x] === '#';
  // An edge that steps by one column is part of a curve or a slope, so a half block is added to smooth it.
  const isStep = (x: number, y: number, towards: number) =>
    isInked(x, y + towards) &&
    !isInked(x, y - towards) &&
    [-1, 1].some((side) => isInked(x + side, y) && !isInked(x - side, y) && !isInked(x - side, y + towards));
  return rows.map((row, y) =>
    row.replace(/./g, (_, x) => (isInked(x, y) ? '█' : isStep(x, y, 1) ? '▄' : isStep(x, y, -1) ? '▀' : ' ')),
  );
}

/** Huge text is used only where there is plenty of room, and big text otherwise. */
export function textToFill(text: string, { width, height }: Size): string[] {
  const gaps = height >= 30 ? [2, 1] : [];
  const huge = gaps.map((gap) => hugeText(text, gap)).find((lines) => at(lines, 0).length <= width);
  return huge ? ['', ...huge] : bigText(text);
}
