import { at, range } from '../../machines/lists.ts';
import { bottomAxis, scaleFor } from './axis.ts';
import { Canvas } from './canvas.ts';
import { charset, inCharset } from './charset.ts';
import { spaces } from './columns.ts';
import { cut, cutName, type Size } from './fit.ts';
import { type Paint, paint } from './paint.ts';

export interface Series {
  readonly name: string;
  /** There is one value for each step along the chart, starting at step 0. */
  readonly values: readonly number[];
  /** These steps are marked with a cross. */
  readonly crosses?: readonly number[];
  readonly paint: Paint;
}

export interface Chart {
  readonly title: string;
  /** A chart can draw one series or two. */
  readonly series: readonly Series[];
  readonly steps: number;
  readonly unit: string;
  /** If this is set, the top of the chart stays at this value instead of following the data. */
  readonly top?: number;
  readonly suffix?: string;
}

/** The first line is thick and the second is thin, so that they can be told apart without colour. */
const pens = [
  { thickness: 2, key: '⠶⠶', ascii: '*' },
  { thickness: 1, key: '⠒⠒', ascii: 'o' },
];

/** A braille cell is two dots wide and four tall. These are the dots' bits, column by column from the bottom. */
const dotBits = [0x40, 0x04, 0x02, 0x01, 0x80, 0x20, 0x10, 0x08];

/** A projection turns a step and a value into a position, in dots from the bottom left. */
interface Projection {
  x(step: number): number;
  y(value: number): number;
}

/** This gives the dots of each cell. Values in the same column of dots become one stroke, from least to greatest. */
function trace(values: readonly number[], thickness: number, to: Projection, { width, height }: Size) {
  const cells = new Uint8Array(width * height);
  function stroke(x: number, from: number, until: number) {
    const highest = Math.min(Math.max(from, until) + thickness - 1, 4 * height - 1);
    for (let y = Math.max(0, Math.min(from, until)); y <= highest && x < 2 * width; y++) {
      const cell = (height - 1 - (y >> 2)) * width + (x >> 1);
      cells[cell] = at(cells, cell) | at(dotBits, 4 * (x & 1) + (y & 3));
    }
  }

  const stepsPerDot = 1 / to.x(1);
  const last = values.length - 1;
  const valueAt = (step: number) => {
    const before = at(values, Math.floor(step));
    return before + (at(values, Math.ceil(step)) - before) * (step % 1);
  };
  let previous = to.y(at(values, 0));
  for (let x = 0, step = 0; x <= Math.round(to.x(last)); x++) {
    const reached = Math.min(x * stepsPerDot, last);
    const value = valueAt(reached);
    let [least, greatest] = [value, value];
    for (; step <= reached; step++) {
      const passed = values[step] ?? value;
      if (passed < least) least = passed;
      if (passed > greatest) greatest = passed;
    }
    const y = to.y(value);
    stroke(x, previous + Math.sign(y - previous), y);
    if (stepsPerDot > 1) stroke(x, to.y(least), to.y(greatest));
    previous = y;
  }
  return cells;
}

/** A cell can have only one colour, so two lines that share cells take turns to colour them. */
function plot(series: readonly Series[], to: Projection, size: Size, ruledRows: readonly number[]): string[] {
  const canvas = new Canvas(size);
  for (const row of ruledRows) canvas.write(0, row, inCharset(' ·').repeat(size.width), paint.faint);
  const lines = series.flatMap((each, index) => {
    const pen = at(pens, index);
    if (each.values.length === 0) return [];
    return [{ ...each, pen, cells: trace(each.values, charset.ascii ? 1 : pen.thickness, to, size) }];
  });
  for (let cell = 0; cell < size.width * size.height; cell++) {
    const dots = (lines[0]?.cells[cell] ?? 0) | (lines[1]?.cells[cell] ?? 0);
    if (dots === 0) continue;
    const [x, y] = [cell % size.width, Math.floor(cell / size.width)];
    const here = lines.filter(({ cells }) => cells[cell]);
    const owner = at(here, (x + y) % here.length);
    const plain = here.length > 1 ? '@' : owner.pen.ascii;
    canvas.write(x, y, charset.ascii ? plain : String.fromCharCode(0x2800 + dots), owner.paint);
  }
  const cross = inCharset('×');
  for (const { crosses = [], values, paint: colour } of lines) {
    for (const step of crosses) {
      const row = size.height - 1 - (to.y(at(values, step)) >> 2);
      canvas.write(Math.round(to.x(step)) >> 1, row, cross, colour);
    }
  }
  return canvas.lines();
}

function highestOf(series: readonly Series[]): number {
  let highest = 10;
  for (const { values } of series) for (const value of values) if (value > highest) highest = value;
  return highest;
}

function heading({ title, series }: Chart, width: number): string {
  const nameWidth = Math.max(1, Math.floor((width - title.length) / series.length) - 5);
  const keys = series.map((each, index) => {
    const pen = at(pens, index);
    return each.paint(`${charset.ascii ? pen.ascii.repeat(2) : pen.key} ${cutName(each.name, nameWidth)}`);
  });
  return cut([paint.faint(title), ...keys].join('  '), width);
}

/** A line chart needs at least four rows for its heading, its lines and its axis. */
export function lineChart(chart: Chart, { width, height }: Size): string[] {
  const { series, unit, top, suffix = '' } = chart;
  const steps = Math.max(1, chart.steps);
  const axisRows = height >= 10 ? 2 : 1;
  const rows = Math.max(2, height - 1 - axisRows);
  const { step, rowsPerStep } = scaleFor(top ?? highestOf(series), rows - 1);
  const labels = range(rows).map((row) => {
    const value = (row / rowsPerStep) * step;
    return row % rowsPerStep === 0 && value <= (top ?? value) ? `${value}${suffix}` : '';
  });
  const margin = Math.max(...labels.map(({ length }) => length));
  const area = { width: Math.max(1, width - margin - 2), height: rows };
  const to: Projection = {
    x: (along) => (along * (2 * area.width - 1)) / steps,
    y: (value) => 1 + Math.round((4 * value * rowsPerStep) / step),
  };
  // A tall chart has a dotted rule at each label, to lead the eye across.
  const ruledRows = rows < 8 ? [] : range(rows - 1).filter((row) => labels[rows - 1 - row]);
  const [tick, upright, corner] = inCharset('┤│╰');
  return [
    heading(chart, width),
    ...plot(series, to, area, ruledRows).map((line, row) => {
      const label = at(labels, rows - 1 - row);
      return paint.faint(`${label.padStart(margin)} ${label ? tick : upright}`) + line;
    }),
    ...bottomAxis(steps, unit, area.width, axisRows).map((line, row) =>
      paint.faint(`${spaces(margin + 1)}${row === 0 ? corner : ' '}${line}`),
    ),
  ];
}
