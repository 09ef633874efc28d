import { at } from '../../../machines/lists.ts';
import { isWithin } from './graph.ts';
import {
  cellKindAt,
  cellKinds,
  directions,
  fill,
  type Grid,
  lineAlong,
  opposite,
  type Point,
} from './grid.ts';
import type { Placed } from './place.ts';

// An arrow's route between the boxes is found by A* search over the cells.

/** A step is a cell, with the direction in which the arrow leaves it. */
export interface Step extends Point {
  readonly direction: number;
}

export interface Route {
  /** The steps run from the border of one box to the arrowhead, which is just outside the other box. */
  readonly steps: readonly Step[];
  readonly cost: number;
}

const costs = { level: 1, upright: 2, bend: 5, crossing: 12, crowding: 1, corner: 10, bentHead: 10 };

interface Port extends Step {
  readonly cost: number;
}

/** A port is a place on a border where an arrow may start or end. The middle of a side is preferred. */
function portsOf({ x, y, width, height, box }: Placed, facesIn: boolean): Port[] {
  const ports: Port[] = [];
  const add = (point: Point, outward: number, cost: number) =>
    ports.push({ x: point.x, y: point.y, cost, direction: facesIn ? opposite(outward) : outward });
  for (let column = 2; column < width - 2; column++) {
    const cost = Math.floor((4 * Math.abs(column - (width >> 1))) / width + 0.9);
    add({ x: x + column, y }, 0, cost);
    add({ x: x + column, y: y + height - 1 }, 2, cost);
  }
  for (let row = 0; row < height; row++) {
    const isCorner = row === 0 || row === height - 1;
    if (isCorner && box.children.length > 0) continue;
    const cost = isCorner ? costs.corner + (row === 0 ? 2 : 0) : 0;
    add({ x: x + width - 1, y: y + row }, 1, cost);
    add({ x, y: y + row }, 3, cost);
  }
  return ports;
}

interface Trail {
  readonly step: Step;
  readonly cost: number;
  readonly before?: Trail;
  readonly hasArrived?: boolean;
}

const stepsOf = ({ step, before }: Trail): Step[] => (before ? [...stepsOf(before), step] : [step]);

/** This finds the cheapest route, or `undefined` if every route is blocked. */
export function findRoute(grid: Grid, from: Placed, to: Placed): Route | undefined {
  const keyOf = (x: number, y: number, direction: number) => 4 * (y * grid.width + x) + direction;
  const usable = (ports: Port[]) => ports.filter(({ x, y }) => cellKindAt(grid, x, y) !== cellKinds.text);
  const isInward = isWithin(to.box.node, from.box.node);
  const isOutward = isWithin(from.box.node, to.box.node);
  const arrivals = new Map(
    usable(portsOf(to, isOutward)).map(({ x, y, direction, cost }) => {
      const move = at(directions, direction);
      return [keyOf(x + move.x, y + move.y, opposite(direction)), cost];
    }),
  );
  const distanceLeft = ({ x, y }: Point) =>
    costs.level * Math.max(0, to.x - 1 - x, x - to.x - to.width) +
    costs.upright * Math.max(0, to.y - 1 - y, y - to.y - to.height);

  // Costs are small whole numbers, so one list for each cost serves as the priority queue.
  const queue: Trail[][] = [];
  let cheapest = 0;
  function offer(trail: Trail) {
    const rank = Math.max(cheapest, trail.cost + distanceLeft(trail.step));
    queue[rank] ??= [];
    queue[rank].push(trail);
  }
  const seen = new Uint8Array(4 * grid.cells.length);

  function advance(before: Trail) {
    const heading = before.step.direction;
    const move = at(directions, heading);
    const [x, y] = [before.step.x + move.x, before.step.y + move.y];
    const here = cellKindAt(grid, x, y);
    if (here >= cellKinds.solid || here === lineAlong(heading) || seen[keyOf(x, y, heading)]) return;
    seen[keyOf(x, y, heading)] = 1;
    const crowd =
      Number(cellKindAt(grid, x + move.y, y + move.x) > 0) +
      Number(cellKindAt(grid, x - move.y, y - move.x) > 0);
    const cost = before.cost + (move.x === 0 ? costs.upright : costs.level);
    if (here !== cellKinds.free)
      return offer({ step: { x, y, direction: heading }, before, cost: cost + costs.crossing });
    for (const direction of [heading, (heading + 1) % 4, (heading + 3) % 4]) {
      const step = { x, y, direction };
      const isBent = direction !== heading;
      const next = at(directions, direction);
      if (cellKindAt(grid, x + next.x, y + next.y) < cellKinds.solid)
        offer({
          step,
          before,
          cost: cost + (isBent ? costs.bend : 0) + costs.crowding * crowd * (move.x === 0 ? 2 : 1),
        });
      const arrival = arrivals.get(keyOf(x, y, direction));
      if (arrival !== undefined)
        offer({
          step,
          before,
          hasArrived: true,
          cost: cost + arrival + (isBent ? costs.bend + costs.bentHead : 0),
        });
    }
  }

  for (const port of usable(portsOf(from, isInward))) offer({ step: port, cost: port.cost });
  while (cheapest < queue.length) {
    const trail = queue[cheapest]?.pop();
    if (!trail) cheapest++;
    else if (trail.hasArrived) return { steps: stepsOf(trail), cost: trail.cost };
    else advance(trail);
  }
  return undefined;
}

/** Later arrows may cross this arrow only where it runs straight, so that a crossing never looks like a join. */
export function occupy(grid: Grid, { steps }: Route): void {
  for (const [index, step] of steps.entries()) {
    const isStraight = steps[index - 1]?.direction === step.direction && index < steps.length - 1;
    const isFree = cellKindAt(grid, step.x, step.y) === cellKinds.free;
    grid.onArrows.add(step.y * grid.width + step.x);
    fill(grid, step, 1, isStraight && isFree ? lineAlong(step.direction) : cellKinds.solid);
  }
}
