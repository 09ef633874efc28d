import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { clampIndex } from '../../machines/lists.ts';
import type { Block } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { scrollKeys } from './bindings.ts';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';

export interface ScrollState {
  readonly top: number;
  /** How far down the lines can go. Only the view knows, once it has its size. */
  readonly lastTop: RefObject<number>;
}

/** Keeps the place in some lines, and gives the keys that move it. It goes to the top when `subject` changes. */
export function useScroll(subject: unknown) {
  const [moved, setMoved] = useState({ top: 0, subject });
  const lastTop = useRef(0);
  const top = moved.subject === subject ? moved.top : 0;
  const within = (row: number) => clampIndex(row, lastTop.current);
  const scroll: ScrollState = { top, lastTop };
  return { scroll, keys: scrollKeys('scroll', (by) => setMoved({ top: within(within(top) + by), subject })) };
}

/** As many of the lines as there is room for, with a mark if more follow. */
export function Scroll({ lines, top: wanted, lastTop }: ScrollState & { lines: Block }) {
  const { height } = useSize();
  const last = Math.max(0, lines.length - height);
  useLayoutEffect(() => {
    lastTop.current = last;
  });
  const top = Math.min(wanted, last);
  const shown = lines.slice(top, top + height);
  return <Picture lines={top < last ? shown.with(-1, paint.faint('… more below')) : shown} />;
}
