import { range } from '../../machines/lists.ts';
import { Canvas } from './canvas.ts';
import { inCharset } from './charset.ts';
import { centre, padEnd, spaces, widest, widthOf } from './columns.ts';
import { cut, type Size } from './fit.ts';
import { hasColour, paint, sidePaints } from './paint.ts';

export interface Bar {
  readonly label: string;
  readonly value: number;
  readonly isMarked?: boolean;
}

export interface Histogram {
  readonly title: string;
  readonly bars: readonly Bar[];
  /** A line is drawn at this value, which every bar would have on average. */
  readonly expected?: number;
  /** The caption goes under a bar's label where there is room. By default it is the bar's value. */
  caption?(value: number): string;
}

const eighths = ' ▁▂▃▄▅▆▇█';
const widestSlot = 14;

/** Wider bars get more blank columns between them. */
const gapFor = (slot: number) => (slot < 2 ? 0 : slot < 6 ? 1 : slot < 10 ? 2 : 4);

/** The line for the expected value runs through the middle of a row, so the scale puts that value exactly there. */
function scaleOf(highest: number, expected: number, rows: number) {
  const fullest = rows / Math.max(highest, expected, Number.MIN_VALUE);
  const lineRow = Math.max(0, Math.floor(expected * fullest - 0.5));
  return { lineRow, rowsPerUnit: expected > 0 ? Math.min(fullest, (lineRow + 0.5) / expected) : fullest };
}

function drawBars({ bars, expected = 0 }: Histogram, slot: number, rows: number): string[] {
  const canvas = new Canvas({ width: slot * bars.length, height: rows });
  const { lineRow, rowsPerUnit } = scaleOf(Math.max(0, ...bars.map(({ value }) => value)), expected, rows);
  const gap = gapFor(slot);
  // Before anything is counted, faint bars show where the real ones will be.
  if (bars.every(({ value }) => value === 0)) {
    const ghosts = centre(inCharset('░').repeat(slot - gap), slot).repeat(bars.length);
    for (const row of range(Math.ceil(rows / 2))) canvas.write(0, rows - 1 - row, ghosts, paint.faint);
  }
  if (expected > 0) canvas.write(0, rows - 1 - lineRow, inCharset('╌').repeat(slot * bars.length));
  for (const [index, { value, isMarked }] of bars.entries()) {
    const tall = value > 0 ? Math.max(1, Math.round(8 * value * rowsPerUnit)) : 0;
    for (const row of range(Math.ceil(tall / 8))) {
      const block = inCharset(eighths.charAt(Math.min(8, tall - 8 * row)));
      const colour = isMarked ? paint.accent : sidePaints[0];
      canvas.write(index * slot + (gap >> 1), rows - 1 - row, block.repeat(slot - gap), colour);
    }
  }
  return canvas.lines();
}

/** A histogram needs at least five rows for its heading, its bars and their labels. */
export function histogram(chart: Histogram, { width, height }: Size): string[] {
  const { title, expected = 0, caption = String } = chart;
  const bars = chart.bars.slice(0, width);
  const slot = Math.min(widestSlot, Math.floor(width / Math.max(1, bars.length)));
  const margin = spaces((width - slot * bars.length) >> 1);
  const inSlots = (cells: string[]) =>
    margin + cells.map((cell) => padEnd(centre(cell, slot - (gapFor(slot) % 2)), slot)).join('');

  const labels = bars.map(({ label, isMarked }, index) => {
    // A long label is cut to leave a space before the next. Without colour, it is also cut to fit the arrow.
    const room = widthOf(label) > 3 && index < bars.length - 1 ? slot - 1 : slot;
    const hasArrow = isMarked && (widthOf(label) + 1 < slot || (!hasColour() && widthOf(label) > 3));
    const shown = cut(hasArrow ? `▸${label}` : label, room);
    return isMarked ? paint.marked(shown) : shown;
  });
  const captions = bars.map(({ value }) => paint.faint(inCharset(caption(value))));
  const below = [inSlots(labels), ...(widest(captions) < slot && height > 5 ? [inSlots(captions)] : [])];
  const key = expected > 0 ? `  ${inCharset('╌╌')} ${paint.faint('expected')}` : '';
  // The heading starts over the first bar, or is centred if it is wider than the bars.
  const words = paint.faint(title) + key;
  const heading =
    spaces(Math.min(margin.length + (gapFor(slot) >> 1), (width - widthOf(words)) >> 1)) + words;
  const above = [cut(heading, width), ...(height >= 12 ? [''] : [])];
  const rows = Math.max(1, height - above.length - below.length);
  return [...above, ...drawBars({ ...chart, bars }, slot, rows).map((line) => margin + line), ...below];
}
