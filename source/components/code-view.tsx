import { useMemo } from 'react';
import { padStart, spaces, widthOf } from '../drawing/columns.ts';
import { wrap } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { printable } from '../storage/file-error.ts';
import { Scroll, type ScrollState } from './scroll.tsx';
import { useSize } from './size.ts';

/** A line is cut here, since wrapping a file that is one huge line would stall the screen. */
const longestLine = 400;

/** Nothing in a program or its output may reach the terminal as a control. */
export const printableLines = (text: string) =>
  text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => (line.length > longestLine ? `${line.slice(0, longestLine)}…` : line))
    .map((line) => printable(line.replaceAll('\t', spaces(4))));

/** A long line keeps its indent, since in Python that is part of its meaning. */
function wrapCode(line: string, width: number): string[] {
  const indent = spaces(Math.min(line.search(/[^ ]|$/), width >> 1));
  if (widthOf(line) <= width) return [line];
  const parts = wrap(line.trimStart(), width - indent.length - 2);
  return parts.map((part, nth) => `${indent}${nth > 0 ? paint.faint('… ') : ''}${part}`);
}

/** The marked line has an arrow as well as a colour, so that it stands out in any terminal. */
export const markedRow = (row: string, isMarked: boolean) =>
  isMarked ? paint.alarm.bold(`► ${row}`) : `  ${row}`;

function rowsOf(text: string, marked: number | null, width: number, first = 1): string[][] {
  const lines = printableLines(text);
  const digits = `${first + lines.length - 1}`.length;
  return lines.map((line, index) =>
    wrapCode(line, width - digits - 3).map((part, nth) => {
      const number = padStart(nth === 0 ? `${first + index}` : '', digits);
      const isMarked = first + index === marked;
      return markedRow(`${isMarked ? number : paint.faint(number)} ${part}`, isMarked);
    }),
  );
}

/** A long program is not laid out just to be counted, since it fills any window. */
export const rowsForCode = (text: string, width: number) =>
  text.length > 5000 ? Infinity : rowsOf(text, null, width).flat().length;

/** Returns the rows for the marked line and for `around` lines on each side of it. */
export function codeAround(text: string, marked: number, around: number, width: number): string[] {
  const first = Math.max(1, marked - around);
  const lines = text.split('\n', marked + around).slice(first - 1);
  return rowsOf(lines.join('\n'), marked, width, first).flat();
}

interface CodeViewProps {
  readonly text: string;
  /** The view opens on this line, which is counted from 1. */
  readonly marked: number | null;
  readonly scroll: ScrollState;
}

export function CodeView({ text, marked, scroll }: CodeViewProps) {
  const { width } = useSize();
  const rows = useMemo(() => rowsOf(text, marked, width), [text, marked, width]);
  return <Scroll {...scroll} lines={rows.flat()} centre={rows.slice(0, (marked ?? 1) - 1).flat().length} />;
}
