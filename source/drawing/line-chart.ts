import { at, range } from '../../machines/lists.ts';
import { padStart, spaces, widest, widthOf } from './columns.ts';
import { cutName, type Size } from './fit.ts';
import { type Paint, paint } from './paint.ts';

export interface Series {
  readonly name: string;
  /** One for each step along the chart, from step 0. */
  readonly values: readonly number[];
  /** Steps to mark with a cross. */
  readonly crosses?: readonly number[];
  readonly paint: Paint;
}

interface Chart {
  readonly title: string;
  readonly series: readonly Series[];
  readonly steps: number;
  readonly unit: string;
  /** The value at the top, if it is fixed. */
  readonly top?: number;
  readonly suffix?: string;
}

/** Level, upright, then the corners of a rise and of a fall. The weights tell two lines apart without colour. */
const strokeSets = ['─│╯╭╮╰', '━┃┛┏┓┗'];

function plot(grid: string[][], series: Series, strokes: string, steps: number, top: number): void {
  const width = at(grid, 0).length;
  const columnOf = (step: number) => Math.round((step * (width - 1)) / steps);
  const rowOf = (step: number) => Math.round((at(series.values, step) * (grid.length - 1)) / top);
  const put = (row: number, column: number, glyph: string) => {
    at(grid, row)[column] = series.paint(glyph);
  };
  const rowAt = new Map(series.values.map((_, step) => [columnOf(step), rowOf(step)]));
  let row = rowOf(0);
  for (const column of range(columnOf(series.values.length - 1) + 1)) {
    const next = rowAt.get(column) ?? row;
    for (const between of range(Math.abs(next - row), Math.min(row, next)))
      put(between, column, at(strokes, 1));
    put(row, column, at(strokes, next > row ? 2 : 4));
    put(next, column, at(strokes, next === row ? 0 : next > row ? 3 : 5));
    row = next;
  }
  for (const step of series.crosses ?? []) put(rowOf(step), columnOf(step), '×');
}

/** Fits the rows above zero so that every label is a whole number. A fixed scale is labelled at its middle. */
function scaleOf({ top, series }: Chart, rows: number) {
  if (top) return { top, levels: rows - (rows % 2), rowsPerLabel: rows >> 1 };
  const highest = series.reduce(
    (most, { values }) => values.reduce((one, other) => Math.max(one, other), most),
    10,
  );
  const rowsPerLabel = Math.ceil(rows / 7);
  const labels = Math.floor(rows / rowsPerLabel);
  return { top: (Math.ceil(highest / labels) * rows) / rowsPerLabel, levels: rows, rowsPerLabel };
}

/** A heading with the key, the lines, and an axis along the bottom. */
export function lineChart(chart: Chart, { width, height }: Size): string[] {
  const { title, series, steps, unit, suffix = '' } = chart;
  const { levels, top, rowsPerLabel } = scaleOf(chart, height - 3);
  const labels = range(levels + 1).map((row) =>
    row % rowsPerLabel === 0 ? `${Math.round((row * top) / levels)}${suffix}` : '',
  );
  const margin = widest(labels);
  const grid = labels.map(() => Array<string>(width - margin - 2).fill(' '));
  const drawn = series.map((each, index) => ({ each, strokes: at(strokeSets, index) }));
  for (const { each, strokes } of drawn) if (each.values.length > 1) plot(grid, each, strokes, steps, top);

  const nameWidth = Math.floor((width - title.length) / series.length) - 5;
  const key = drawn.map(({ each, strokes }) =>
    each.paint(`${at(strokes, 0).repeat(2)} ${cutName(each.name, nameWidth)}`),
  );
  const end = ` ${steps} ${unit}`;
  return [
    [paint.faint(title), ...key].join('  '),
    ...grid
      .map(
        (cells, row) =>
          paint.faint(`${padStart(at(labels, row), margin)} ${labels[row] ? '┤' : '│'}`) + cells.join(''),
      )
      .reverse(),
    paint.faint(`${spaces(margin + 1)}└${'─'.repeat(width - margin - 2 - widthOf(end))}${end}`),
  ];
}
