import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { clampIndex } from '../../machines/lists.ts';
import type { Block } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { scrollKeys } from './bindings.ts';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';

export interface ScrollState {
  readonly top: number;
  /** `Scroll` stores the largest useful `top` here, because only it knows the height. */
  readonly lastTop: RefObject<number>;
}

/** Holds the scroll position, and returns the binding that moves it. It goes back to the top when `resetKey` changes. */
export function useScroll(resetKey: unknown) {
  const [moved, setMoved] = useState({ top: 0, resetKey });
  const lastTop = useRef(0);
  const top = moved.resetKey === resetKey ? moved.top : 0;
  const within = (row: number) => clampIndex(row, lastTop.current);
  const scroll: ScrollState = { top, lastTop };
  return {
    scroll,
    keys: scrollKeys('scroll', (by) => setMoved({ top: within(within(top) + by), resetKey })),
  };
}

/** Shows the lines that fit, and says so if more follow. */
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
