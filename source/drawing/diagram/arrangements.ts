import { sum } from '../../../machines/lists.ts';
import type { Size } from '../fit.ts';
import type { Graph } from './graph.ts';
import { type Placed, place, type Spacing, shifted } from './place.ts';

// This file lists the ways to set out a graph's boxes, each with a quick estimate of how tidy it would be.

/** The gaps are listed from the roomiest to the tightest. */
const gaps = [
  { between: 3, perArrow: 1, above: 1, below: 2, beside: 3, longestLabel: 22 },
  { between: 2, perArrow: 1, above: 1, below: 1, beside: 2, longestLabel: 22 },
  { between: 2, perArrow: 1, above: 0, below: 1, beside: 2, longestLabel: 15 },
  { between: 2, perArrow: 0, above: 0, below: 1, beside: 1, longestLabel: 10 },
  { between: 2, perArrow: 1, above: 0, below: 2, beside: 1, longestLabel: 2 },
  { between: 1, perArrow: 0, above: 0, below: 0, beside: 1, longestLabel: 10 },
];

/** Orders that would make no difference to this graph are left out, to save time. */
function ordersFor({ root }: Graph) {
  const frames = root.node.parent ? [root] : root.children;
  const most = Math.max(0, ...frames.map(({ children }) => children.length));
  const eitherWay = root.node.parent ? [false] : [false, true];
  return [most, ...[3, 2].filter((abreast) => abreast < most)].flatMap((abreast) =>
    eitherWay.flatMap((isStacked) =>
      (most > 0 ? eitherWay : [false]).map((isMirrored) => ({ abreast, isStacked, isMirrored })),
    ),
  );
}

const costs = { tighter: 6, offLine: 10, inTheWay: 12 };

/** A box is between two others if the straight line that joins them passes through it. */
function isBetween(middle: Placed, one: Placed, other: Placed): boolean {
  const spans = (start: 'x' | 'y', length: keyof Size) => {
    const centres = [one, other].map((each) => each[start] + each[length] / 2);
    return middle[start] < Math.max(...centres) && middle[start] + middle[length] > Math.min(...centres);
  };
  return middle !== one && middle !== other && spans('x', 'width') && spans('y', 'height');
}

/** A join pairs an arrow with its two boxes, and estimates the cost of routing it. */
export function joinsOf({ arrows }: Graph, boxes: readonly Placed[]) {
  return arrows.flatMap((arrow) => {
    const [from, to] = [arrow.from, arrow.to].map((node) => boxes.find(({ box }) => box.node === node));
    if (!from || !to) return [];
    const apart = (start: 'x' | 'y', length: keyof Size) =>
      Math.max(0, from[start] - to[start] - to[length] + 2, to[start] - from[start] - from[length] + 2);
    const [across, down] = [apart('x', 'width'), apart('y', 'height')];
    const isDiagonal = across > 0 && down > 0;
    const inTheWay = isDiagonal
      ? 0
      : boxes.filter((each) => each.box.children.length === 0 && isBetween(each, from, to)).length;
    const distance = across / 2 + 2 * down + (isDiagonal ? costs.offLine : costs.inTheWay * inTheWay);
    return [{ arrow, from, to, distance }];
  });
}

/** Each distinct arrangement that fits is centred in the room, and the most promising comes first. */
export function arrangements(graph: Graph, size: Size) {
  const found = new Map<string, { boxes: Placed[]; tightness: number; guess: number }>();
  for (const [index, gap] of gaps.entries()) {
    for (const spacing of ordersFor(graph).flatMap((order) =>
      [0, 1].map((brevity): Spacing => ({ ...gap, ...order, brevity })),
    )) {
      const group = place(graph, spacing, size.width);
      const [left, top] = [(size.width - group[0].width) >> 1, (size.height - group[0].height) >> 1];
      const key = group.map(({ x, y }) => [x, y]).join();
      if (left < 0 || top < 0 || found.has(key)) continue;
      const boxes = shifted(group, left, top);
      const tightness = costs.tighter * (index + spacing.brevity);
      const length = sum(joinsOf(graph, boxes).map(({ distance }) => distance));
      found.set(key, { boxes, tightness, guess: length + (graph.arrows.length * tightness) / 2 });
    }
  }
  return [...found.values()].sort((one, other) => one.guess - other.guess);
}
