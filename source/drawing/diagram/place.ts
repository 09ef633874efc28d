import type { AnyStateNode } from 'xstate';
import { at, clampIndex } from '../../../machines/lists.ts';
import type { Size } from '../fit.ts';
import { type Box, type Graph, isWithin } from './graph.ts';

// Boxes are set out in rows, like words in a paragraph. Every other row runs backwards, so that each state stands next
// to the one before it.

export interface Spacing {
  /** This many blank rows separate one row of boxes from the next. */
  readonly between: number;
  /** The gap grows by this many rows for each extra arrow that has to cross it. */
  readonly perArrow: number;
  /** A frame is a box that holds other boxes. It has this many blank rows above them, and `below` under them. */
  readonly above: number;
  readonly below: number;
  /** A frame has this many blank columns inside each side. */
  readonly beside: number;
  /** Room is left for the label at this index in each arrow's list, where 0 is the longest. */
  readonly brevity: number;
  /** The gap between two boxes never grows past this, so a longer label must go elsewhere. */
  readonly longestLabel: number;
  /** A row inside a frame holds at most this many boxes. */
  readonly abreast: number;
  /** If this is true, the outermost boxes stand one under another. */
  readonly isStacked: boolean;
  /** If this is true, the first row inside a frame runs from right to left. */
  readonly isMirrored: boolean;
}

export interface Placed extends Size {
  readonly box: Box;
  readonly x: number;
  readonly y: number;
}

/** A group is a box followed by all the boxes inside it, positioned relative to its corner. */
type Group = readonly [Placed, ...Placed[]];

/** The machine itself needs a frame only if it has transitions of its own. */
export const hasBorder = ({ node }: Box) =>
  node.parent !== undefined || node.transitions.size > 0 || node.always !== undefined;

export const shifted = (boxes: readonly Placed[], right: number, down: number): Placed[] =>
  boxes.map(({ box, x, y, width, height }) => ({ box, x: x + right, y: y + down, width, height }));

export function place({ root, arrows }: Graph, spacing: Spacing, width: number): Group {
  function gapBefore([{ box }]: Group): number {
    let longest = 2;
    for (const labels of box.linkLabels)
      longest = Math.max(longest, (labels[spacing.brevity] ?? labels[0] ?? '').length);
    return Math.min(longest, spacing.longestLabel) + (spacing.beside > 1 ? 5 : 3);
  }

  const widthOf = (row: readonly Group[]) =>
    row.reduce((total, group, index) => total + group[0].width + (index > 0 ? gapBefore(group) : 0), 0);

  function gapBelow(rows: readonly Group[][], nth: number): number {
    const rowOf = (state: AnyStateNode) =>
      rows.findIndex((row) => row.some(([{ box }]) => isWithin(state, box.node)));
    const passing = arrows.filter(({ from, to }) => {
      const [one, other] = [rowOf(from), rowOf(to)];
      return one >= 0 && other >= 0 && Math.min(one, other) <= nth && nth < Math.max(one, other);
    });
    return spacing.between + spacing.perArrow * clampIndex(passing.length - 2, 4);
  }

  function intoRows(groups: readonly Group[], room: number, abreast: number): Group[][] {
    const rows: Group[][] = [];
    for (const group of groups) {
      const row = rows.at(-1);
      if (row && row.length < abreast && widthOf([...row, group]) <= room) row.push(group);
      else rows.push([group]);
    }
    return rows;
  }

  /** A box alone in its row goes under the last box that leads to it. A lone frame is centred. */
  function leftOfLone([{ box, width }]: Group, above: readonly Placed[], room: number): number {
    const source = above.findLast((each) =>
      arrows.some(({ from, to }) => from === each.box.node && to === box.node),
    );
    const middle = source && box.children.length === 0 ? source.x + (source.width >> 1) : room >> 1;
    return clampIndex(middle - (width >> 1), room - width);
  }

  /** The boxes of a row are spread out to fill the full width. */
  function leftsOf(row: readonly Group[], room: number, isBackwards: boolean): number[] {
    const extra = Math.floor((room - widthOf(row)) / (row.length - 1));
    return row.map(([{ width }], index) => {
      const right = widthOf(row.slice(0, index + 1)) + index * extra;
      return isBackwards ? room - right : right - width;
    });
  }

  function arrange(box: Box, room: number): Group {
    const [name, loop] = [box.name.length, box.loopLabel.length];
    if (box.children.length === 0) return [{ box, x: 0, y: 0, width: Math.max(name, loop) + 4, height: 3 }];

    const [side, top, bottom] = hasBorder(box)
      ? [1 + spacing.beside, 1 + spacing.above, 1 + spacing.below]
      : [0, 0, 0];
    const groups = box.children.map((child) => arrange(child, room - 2 * side));
    const rows = intoRows(
      groups,
      room - 2 * side,
      box.node.parent ? spacing.abreast : spacing.isStacked ? 1 : groups.length,
    );
    const inner = Math.max(...rows.map(widthOf), hasBorder(box) ? name + loop + 7 - 2 * side : 0);
    const inside: Placed[] = [];
    let y = top;
    for (const [nth, row] of rows.entries()) {
      const tallest = Math.max(...row.map(([{ height }]) => height));

      const isBackwards = nth % 2 === (spacing.isMirrored && box !== root ? 0 : 1);
      const lefts =
        row.length > 1 ? leftsOf(row, inner, isBackwards) : [leftOfLone(at(row, 0), inside, inner)];
      for (const [index, group] of row.entries())
        inside.push(...shifted(group, at(lefts, index), y + ((tallest - group[0].height) >> 1)));
      y += tallest + (nth < rows.length - 1 ? gapBelow(rows, nth) : 0);
    }
    return [{ box, x: 0, y: 0, width: inner + 2 * side, height: y + bottom }, ...shifted(inside, side, 0)];
  }

  return arrange(root, width);
}
