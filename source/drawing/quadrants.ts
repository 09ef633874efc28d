import { range } from '../../machines/lists.ts';
import type { Size } from './fit.ts';

/** A shape says whether a point is inked. A cell is one unit wide and two tall, so a unit square looks square. */
export type Shape = (x: number, y: number) => boolean;

const quadrants = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** Each block character shows four points of the shape, which doubles the resolution each way. */
export function inBlocks(shape: Shape, { width, height }: Size): string[] {
  const glyphAt = (x: number, y: number) =>
    quadrants.charAt(
      Number(shape(x + 0.25, y + 0.5)) +
        2 * Number(shape(x + 0.75, y + 0.5)) +
        4 * Number(shape(x + 0.25, y + 1.5)) +
        8 * Number(shape(x + 0.75, y + 1.5)),
    );
  return range(height).map((row) =>
    range(width)
      .map((column) => glyphAt(column, 2 * row))
      .join(''),
  );
}
