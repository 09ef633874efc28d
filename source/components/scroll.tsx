import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { clampIndex } from '../../machines/lists.ts';
import type { Block } from '../drawing/fit.ts';
import { paint } from '../drawing/paint.ts';
import { scrollKeys } from './bindings.ts';
import { Picture } from './picture.tsx';
import { useSize } from './size.ts';

export interface ScrollState {
  /** This is the first row in view, or `undefined` until the user scrolls. */
  readonly top: number | undefined;
  /** `Scroll` stores the `top` that it drew and the largest useful one here, because only it knows the height. */
  readonly drawn: RefObject<{ top: number; last: number }>;
}

/** Holds the scroll position, and returns the binding that moves it. It starts afresh when `resetKey` changes. */
export function useScroll(resetKey: unknown) {
  const [moved, setMoved] = useState<{ top: number; resetKey: unknown }>();
  const drawn = useRef({ top: 0, last: 0 });
  const top = moved?.resetKey === resetKey ? moved?.top : undefined;
  const within = (row: number) => clampIndex(row, drawn.current.last);
  const scroll: ScrollState = { top, drawn };
  return {
    scroll,
    keys: scrollKeys('scroll', (by) =>
      setMoved({ top: within(within(top ?? drawn.current.top) + by), resetKey }),
    ),
  };
}

interface ScrollProps extends ScrollState {
  readonly lines: Block;
  /** This row is in the middle of the view until the user scrolls. */
  readonly centre?: number;
}

/** Shows the lines that fit, and says so if more follow. */
export function Scroll({ lines, centre = 0, top: wanted, drawn }: ScrollProps) {
  const { height } = useSize();
  const last = Math.max(0, lines.length - height);
  const top = clampIndex(wanted ?? centre - Math.floor((height - 1) / 2), last);
  useLayoutEffect(() => {
    drawn.current = { top, last };
  });
  const shown = lines.slice(top, top + height);
  return <Picture lines={top < last && height > 1 ? shown.with(-1, paint.faint('… more below')) : shown} />;
}
