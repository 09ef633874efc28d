import { cut, type Size } from '../fit.ts';
import { hasBorder, type Placed } from './place.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Up, right, down and left. A direction is an index into this list, so the odd ones are level. */
export const moves: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const opposite = (direction: number) => (direction + 2) % 4;

/** What a cell holds. A line can be crossed at right angles, and nothing solid can be. */
export const use = { free: 0, uprightLine: 1, levelLine: 2, solid: 3, text: 4 };

export const lineAlong = (direction: number) => (direction % 2 === 0 ? use.uprightLine : use.levelLine);

export interface Grid extends Size {
  /** Row after row. */
  readonly cells: Uint8Array;
  /** The cells that arrows pass through. */
  readonly onArrows: Set<number>;
}

export const useAt = ({ cells, width, height }: Grid, x: number, y: number) =>
  x < 0 || y < 0 || x >= width || y >= height ? use.solid : (cells[y * width + x] ?? use.solid);

export function fill({ cells, width }: Grid, { x, y }: Point, length: number, what: number): void {
  cells.fill(what, y * width + x, y * width + x + length);
}

/** The words on a box's top border: a frame's name, and the events that leave the state as it is. */
export function headingOf({ box }: Placed): string {
  const words = [box.children.length > 0 ? box.name : '', box.loopLabel].filter((word) => word !== '');
  return words.length > 0 ? ` ${words.join(' ')} ` : '';
}

/** The words on its bottom border. */
export const footingOf = ({ box, width }: Placed) =>
  box.exitLabel ? ` ${cut(box.exitLabel, width - 4)} ` : '';

export function gridOf(boxes: readonly Placed[], size: Size): Grid {
  const grid = { ...size, cells: new Uint8Array(size.width * size.height), onArrows: new Set<number>() };
  for (const placed of boxes.filter(({ box }) => hasBorder(box))) {
    const { box, x, y, width, height } = placed;
    const isFrame = box.children.length > 0;
    for (let row = 0; row < height; row++) {
      const isEnd = row === 0 || row === height - 1;
      fill(grid, { x, y: y + row }, width, isFrame && !isEnd ? use.uprightLine : use.solid);
      if (isFrame) fill(grid, { x: x + 1, y: y + row }, width - 2, isEnd ? use.levelLine : use.free);
    }
    fill(grid, { x: x + 1, y }, headingOf(placed).length, use.text);
    fill(grid, { x: x + 1, y: y + height - 1 }, footingOf(placed).length, use.text);
  }
  return grid;
}
