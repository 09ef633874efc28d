import { inCharset } from '../drawing/charset.ts';
import { widthOf } from '../drawing/columns.ts';
import type { Size } from '../drawing/fit.ts';

/** A display receives Ink's frames, and decides what reaches the terminal. */
export interface Display {
  size(): Size;
  /** Takes over the screen, and paints the whole of the latest frame. */
  open(): void;
  close(): void;
  show(frame: string): void;
  repaint(): void;
  announce(line: string): void;
}

const csi = '\x1b[';
const markPastes = `${csi}?2004h`;
const stopMarkingPastes = `${csi}?2004l`;
const write = (text: string) => process.stdout.write(text);

/** Returns the output that redraws the changed rows, marked as one update so that the terminal does not flicker. */
function rowChanges(painted: readonly string[], wanted: readonly string[], { width, height }: Size): string {
  let changes = '';
  for (let row = 0; row < height; row++) {
    const line = wanted[row] ?? '';
    if (line === painted[row]) continue;
    // A resize can leave half of a wide character behind, so a row that we do not know is erased first.
    const before = painted[row] === undefined ? `${csi}K` : '';
    // Erasing after a line that fills the row would also erase its last character.
    const after = !before && widthOf(line) < width ? `${csi}K` : '';
    changes += `${csi}${row + 1}H${before}${line}${after}`;
  }
  return changes && `${csi}?2026h${changes}${csi}?2026l`;
}

export function fullScreen(): Display {
  let frame: readonly string[] = [];
  let painted: readonly string[] = [];
  let isOpen = false;
  let isDue = false;
  const size = () => ({ width: process.stdout.columns || 80, height: process.stdout.rows || 24 });

  function paint(): void {
    isDue = false;
    if (!isOpen || frame.length === 0) return;
    const changes = rowChanges(painted, frame, size());
    painted = frame;
    if (changes) write(changes);
  }

  /** One key can make several frames, of which only the last is worth painting. */
  function paintSoon(): void {
    if (!isDue) setImmediate(paint);
    isDue = true;
  }

  function repaint(): void {
    painted = [];
    paintSoon();
  }

  return {
    size,
    repaint,
    announce() {},
    show(text) {
      const isFirst = frame.length === 0;
      frame = inCharset(text).split('\n');
      if (isFirst) paint();
      else paintSoon();
    },
    open() {
      isOpen = true;
      // This selects the alternate screen, hides the cursor, and turns off wrapping in case a character is drawn too
      // wide.
      write(`${csi}?1049h${csi}?25l${csi}?7l${markPastes}`);
      repaint();
    },
    close() {
      isOpen = false;
      write(`${stopMarkingPastes}${csi}0m${csi}?7h${csi}?25h${csi}?1049l`);
    },
  };
}

/** This display is for screen readers and dumb terminals. It drops the frames, and writes only announcements. */
export function plainLines(): Display {
  /** While an editor has the terminal, the lines wait here. */
  let waiting: string[] | undefined;
  return {
    size: () => ({ width: 120, height: 40 }),
    open() {
      for (const line of waiting ?? []) write(line);
      waiting = undefined;
    },
    close() {
      waiting ??= [];
    },
    show() {},
    repaint() {},
    announce(line) {
      const text = `${inCharset(line)}\n`;
      if (waiting) waiting.push(text);
      else write(text);
    },
  };
}
