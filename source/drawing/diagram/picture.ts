import type { AnyMachineSnapshot, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { at, range } from '../../../machines/lists.ts';
import { isActive } from '../../../machines/outline.ts';
import { Canvas } from '../canvas.ts';
import { inCharset } from '../charset.ts';
import { centre } from '../columns.ts';
import { type Paint, paint, sidePaints } from '../paint.ts';
import { footingOf, headingOf, opposite } from './grid.ts';
import type { Layout, RoutedArrow } from './layout.ts';
import { hasBorder, type Placed } from './place.ts';

/** A glyph's index is the sum of the directions in which its line leaves the cell: 1 up, 2 right, 4 down, 8 left. */
const lightLines = ' │─╰││╭├─╯─┴╮┤┬┼';
const heavyLines = ' ┃━┗┃┃┏┣━┛━┻┓┫┳╋';
const doubleLines = ' ║═╚║║╔╠═╝═╩╗╣╦╬';
const arrowheads = '▲►▼◄';

const lit = paint.marked.inverse;
const [labelPaint] = sidePaints;

/** This maps each cell of a border to the directions in which arrows leave it. */
type Exits = ReadonlyMap<string, number>;

const isInitial = (node: AnyStateNode) => node.parent?.initial.target.includes(node) === true;

/** The current state and the last transition have heavy lines, so that they stand out without colour. */
function drawBox(
  canvas: Canvas,
  placed: Placed,
  state: AnyMachineSnapshot,
  exits: Exits,
  isLooping: boolean,
) {
  const { box, x, y, width, height } = placed;
  const isOn = isActive(state, box.node);
  const isPresent = isOn && box.children.length === 0;
  const colour: Paint = isOn ? paint.accent : paint.faint;
  const lines = isPresent ? heavyLines : box.node.type === 'final' ? doubleLines : lightLines;
  const put = (column: number, row: number, ways: number) =>
    canvas.write(
      x + column,
      y + row,
      lines.charAt(ways | (exits.get(`${x + column},${y + row}`) ?? 0)),
      colour,
    );
  for (const row of range(height)) {
    const upright = (row > 0 ? 1 : 0) | (row < height - 1 ? 4 : 0);
    const isEnd = upright !== 5;
    put(0, row, upright | (isEnd ? 2 : 0));
    put(width - 1, row, upright | (isEnd ? 8 : 0));
    if (isEnd) for (const column of range(width - 2, 1)) put(column, row, 10);
  }
  const isFrame = box.children.length > 0;
  const headingPaint = isLooping || (isOn && isFrame) ? paint.marked : isFrame ? String : paint.faint;
  canvas.write(x + 1, y, headingOf(placed), headingPaint);
  canvas.write(x + 1, y + height - 1, footingOf(placed), labelPaint);
  if (isFrame) return;
  canvas.write(x + 1, y + 1, centre(box.name, width - 2), isPresent ? lit : String);
  if (isInitial(box.node)) canvas.write(x + 1, y + 1, '•', isPresent ? lit : paint.faint);
}

function drawArrow(canvas: Canvas, { route: { steps }, label }: RoutedArrow, isTaken: boolean) {
  const colour: Paint = isTaken ? paint.accent : paint.faint;
  for (const [index, { x, y, direction }] of steps.slice(1).entries()) {
    const ways = (1 << direction) | (1 << opposite(at(steps, index).direction));
    const line = (isTaken ? heavyLines : lightLines).charAt(ways);
    canvas.write(x, y, index === steps.length - 2 ? arrowheads.charAt(direction) : line, colour);
  }
  if (label) canvas.write(label.x, label.y, label.text, isTaken ? paint.marked : labelPaint);
}

export function paintDiagram(
  layout: Layout,
  state: AnyMachineSnapshot,
  taken: readonly AnyTransitionDefinition[],
): string[] {
  const canvas = new Canvas(layout);
  const exits = new Map<string, number>();
  for (const { route } of layout.arrows) {
    const { x, y, direction } = at(route.steps, 0);
    exits.set(`${x},${y}`, (exits.get(`${x},${y}`) ?? 0) | (1 << direction));
  }
  for (const placed of layout.boxes.filter(({ box }) => hasBorder(box))) {
    const isLooping = placed.box.loops.some((loop) => taken.includes(loop));
    drawBox(canvas, placed, state, exits, isLooping);
  }
  const isTaken = ({ definitions }: RoutedArrow) => definitions.some((each) => taken.includes(each));
  for (const arrow of layout.arrows) if (!isTaken(arrow)) drawArrow(canvas, arrow, false);
  for (const arrow of layout.arrows.filter(isTaken)) drawArrow(canvas, arrow, true);
  return canvas.lines().map(inCharset);
}
