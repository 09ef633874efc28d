import { Canvas } from './canvas.ts';
import { inCharset } from './charset.ts';

/** The steps go 1, 2, 5, 10, 20 and so on, up to the first that reaches `limit`. */
function roundSteps(limit: number): number[] {
  const steps = [1];
  for (let power = 1; power < limit; power *= 10) steps.push(2 * power, 5 * power, 10 * power);
  return steps.slice(0, steps.findIndex((step) => step >= limit) + 1);
}

/** Picks the round `step` between labels that fills the most rows, while still having a label every few rows. */
export function scaleFor(highest: number, rows: number) {
  const closest = rows < 6 ? 1 : 2;
  const scales = [...roundSteps(highest), ...(highest >= 50 ? [25] : [])]
    .map((step) => ({ step, rowsPerStep: Math.floor((rows * step) / highest) }))
    .filter(({ rowsPerStep }) => rowsPerStep >= closest);
  const merit = ({ step, rowsPerStep }: (typeof scales)[number]) => {
    const filled = (highest * rowsPerStep) / step / rows;
    const labels = Math.floor(rows / rowsPerStep);
    return filled - (labels === 0 ? 1 : 0.25 / labels) - (labels > 8 ? 0.2 : 0);
  };
  return scales.reduce((best, scale) => (merit(scale) > merit(best) ? scale : best));
}

/** An axis of two rows has its numbers below the line. An axis of one row has them on the line. */
export function bottomAxis(steps: number, unit: string, width: number, height: 1 | 2): string[] {
  const canvas = new Canvas({ width, height });
  const columnOf = (step: number) => Math.floor((step * (2 * width - 1)) / steps / 2);
  const end = ` ${steps} ${unit}`;
  // Labels are spaced at least as far apart as the last one is wide, so that it covers no other.
  const step = roundSteps((steps * (end.length + `${steps}`.length + 2)) / width).at(-1) ?? 1;
  canvas.write(0, 0, '─'.repeat(width));
  for (let value = step; value <= steps; value += step) {
    const label = height === 1 ? ` ${value} ` : `${value}`;
    const left = columnOf(value) - (label.length >> 1);
    if (height === 2) canvas.write(columnOf(value), 0, '┬');
    if (left + label.length < width - end.length) canvas.write(left, height - 1, label);
  }
  canvas.write(width - end.length, height - 1, end);
  return canvas.lines().map(inCharset);
}
