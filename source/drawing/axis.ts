import { Canvas } from './canvas.ts';
import { inCharset } from './charset.ts';

/** The round whole numbers, in order, up to the first that reaches `limit`. */
export function roundSteps(limit: number): number[] {
  const steps = [1];
  for (let power = 1; power < limit; power *= 10) steps.push(2 * power, 5 * power, 10 * power);
  return steps.slice(0, steps.findIndex((step) => step >= limit) + 1);
}

export interface Scale {
  /** The value between one label and the next. */
  readonly step: number;
  readonly rowsPerStep: number;
}

/** The round scale that makes the most of the rows above zero, with a label every few rows. */
export function scaleFor(highest: number, rows: number): Scale {
  const closest = rows < 6 ? 1 : 2;
  const scales = [...roundSteps(highest), ...(highest >= 50 ? [25] : [])]
    .map((step) => ({ step, rowsPerStep: Math.floor((rows * step) / highest) }))
    .filter(({ rowsPerStep }) => rowsPerStep >= closest);
  const merit = ({ step, rowsPerStep }: Scale) => {
    const filled = (highest * rowsPerStep) / step / rows;
    const labels = Math.floor(rows / rowsPerStep);
    return filled - (labels === 0 ? 1 : 0.25 / labels) - (labels > 8 ? 0.2 : 0);
  };
  return scales.reduce((best, scale) => (merit(scale) > merit(best) ? scale : best));
}

/** The line under a chart, numbered at round steps: below the line if it has two rows, and on it if one. */
export function bottomAxis(steps: number, unit: string, width: number, height: 1 | 2): string[] {
  const canvas = new Canvas({ width, height });
  const columnOf = (step: number) => Math.floor((step * (2 * width - 1)) / steps / 2);
  const end = ` ${steps} ${unit}`;
  // A step is as wide as the last label, which so hides no other.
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
