import { range } from '../../../machines/lists.ts';
import { cellKindAt, cellKinds, fill, type Grid, type Point } from './grid.ts';
import type { Route } from './route.ts';

export interface Label extends Point {
  readonly text: string;
  readonly isOnArrow: boolean;
  /** The cost is higher where the label could be mistaken for another arrow's. */
  readonly cost: number;
}

/** The label goes on or beside its arrow, wherever it is least likely to be mistaken for another arrow's. */
function findPlace(grid: Grid, { steps }: Route, text: string): Label | undefined {
  const { length } = text;
  const own = new Set(steps.map(({ x, y }) => y * grid.width + x));
  const isOwn = (x: number, y: number) => own.has(y * grid.width + x);
  const columns = range(length);
  const isClear = ({ x, y }: Point) =>
    columns.every((column) => cellKindAt(grid, x + column, y) === cellKinds.free) &&
    [x - 1, x + length].every((end) => cellKindAt(grid, end, y) !== cellKinds.text);
  const isOnLine = ({ x, y }: Point) =>
    columns.every(
      (column) => isOwn(x + column, y) && cellKindAt(grid, x + column, y) === cellKinds.levelLine,
    );
  const isForeign = (x: number, y: number) => grid.onArrows.has(y * grid.width + x) && !isOwn(x, y);
  const otherArrowsNear = ({ x, y }: Point) =>
    [-2, -1, length, length + 1].filter((column) => isForeign(x + column, y)).length +
    [y - 1, y + 1].filter(
      (row) =>
        columns.filter(
          (column) => isForeign(x + column, row) || cellKindAt(grid, x + column, row) === cellKinds.text,
        ).length > 1,
    ).length;

  let best: Label | undefined;
  function consider(spot: Point, fits: (spot: Point) => boolean, cost: number) {
    if ((best && best.cost <= cost) || !fits(spot)) return;
    const total = cost + (fits === isOnLine ? 0 : 5 * otherArrowsNear(spot));
    if (!best || total < best.cost) best = { ...spot, text, cost: total, isOnArrow: fits === isOnLine };
  }
  for (const [index, { x, y, direction }] of steps.entries()) {
    if (index === 0) continue;
    const offCentre = Math.abs(index - steps.length / 2) / steps.length;
    const left = x - (length >> 1);
    if (direction % 2 === 1) {
      const hasEnds = isOnLine({ x: left - 1, y }) && isOnLine({ x: left + 1, y });
      consider({ x: left, y }, isOnLine, offCentre + (hasEnds ? 0 : 1.5));
      consider({ x: left, y: y - 1 }, isClear, offCentre + 2);
      consider({ x: left, y: y + 1 }, isClear, offCentre + 3);
    }
    for (const gap of [1, 0]) {
      const cost = offCentre + (gap ? 1 : 4);
      if (gap && direction % 2 === 1 && steps[index - 1]?.direction === direction) continue;
      if (!gap || cellKindAt(grid, x + 1, y) === cellKinds.free)
        consider({ x: x + 1 + gap, y }, isClear, cost);
      if (!gap || cellKindAt(grid, x - 1, y) === cellKinds.free)
        consider({ x: x - length - gap, y }, isClear, cost + 0.5);
    }
  }
  return best;
}

/** This chooses among the wordings, which come longest first, and reserves the label's cells on the grid. */
export function takeLabel(
  grid: Grid,
  route: Route,
  wordings: readonly string[],
  where: 'on' | 'beside',
): Label | undefined {
  const choices = wordings.flatMap((text, brevity) => {
    const label = findPlace(grid, route, text);
    return label ? [{ ...label, cost: 3 * label.cost + 12 * brevity }] : [];
  });
  const [label] = choices.sort((one, other) => one.cost - other.cost);
  if (!label || (where === 'on' && !label.isOnArrow)) return undefined;
  fill(grid, label, label.text.length, cellKinds.text);
  return label;
}
