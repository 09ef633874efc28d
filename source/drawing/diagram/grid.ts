import { cut, type Size } from '../fit.ts';
import { hasBorder, type Placed } from './place.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A direction is an index into this list of up, right, down and left, so the odd directions are horizontal. */
export const directions: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const opposite = (direction: number) => (direction + 2) % 4;

/** An arrow can cross a cell that holds a line, at right angles, but can never cross a solid cell. */
export const cellKinds = { free: 0, uprightLine: 1, levelLine: 2, solid: 3, text: 4 };

export const lineAlong = (direction: number) =>
  direction % 2 === 0 ? cellKinds.uprightLine : cellKinds.levelLine;

export interface Grid extends Size {
  /** The cells are stored row by row. */
  readonly cells: Uint8Array;
  /** This set holds the index of every cell that an arrow passes through. */
  readonly onArrows: Set<number>;
}

export const cellKindAt = ({ cells, width, height }: Grid, x: number, y: number) =>
  x < 0 || y < 0 || x >= width || y >= height ? cellKinds.solid : (cells[y * width + x] ?? cellKinds.solid);

export function fill({ cells, width }: Grid, { x, y }: Point, length: number, what: number): void {
  cells.fill(what, y * width + x, y * width + x + length);
}

/** A box's top border shows its name if it holds other boxes, and any events that stay in the same state. */
export function headingOf({ box }: Placed): string {
  const words = [box.children.length > 0 ? box.name : '', box.loopLabel].filter((word) => word !== '');
  return words.length > 0 ? ` ${words.join(' ')} ` : '';
}

/** A box's bottom border names the states out of view that it leads to. */
export const footingOf = ({ box, width }: Placed) =>
  box.exitLabel ? ` ${cut(box.exitLabel, width - 4)} ` : '';

export function gridOf(boxes: readonly Placed[], size: Size): Grid {
  const grid = { ...size, cells: new Uint8Array(size.width * size.height), onArrows: new Set<number>() };
  for (const placed of boxes.filter(({ box }) => hasBorder(box))) {
    const { box, x, y, width, height } = placed;
    const isFrame = box.children.length > 0;
    for (let row = 0; row < height; row++) {
      const isEnd = row === 0 || row === height - 1;
      fill(grid, { x, y: y + row }, width, isFrame && !isEnd ? cellKinds.uprightLine : cellKinds.solid);
      if (isFrame)
        fill(grid, { x: x + 1, y: y + row }, width - 2, isEnd ? cellKinds.levelLine : cellKinds.free);
    }
    fill(grid, { x: x + 1, y }, headingOf(placed).length, cellKinds.text);
    fill(grid, { x: x + 1, y: y + height - 1 }, footingOf(placed).length, cellKinds.text);
  }
  return grid;
}
