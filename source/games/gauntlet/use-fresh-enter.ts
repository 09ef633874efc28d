import { useLayoutEffect, useRef } from 'react';
import type { Binding } from '../../components/bindings.ts';

/** Longer than a keyboard usually waits before it repeats a held key. */
const pauseMs = 750;

/**
 * An Enter that counts only after a pause, since the result appeared or since the last Enter.
 * Enter accepts a death, so it may still be held at the result, and a terminal never says that a key was let go.
 */
export function useFreshEnter(isOver: boolean, run: () => void): Binding {
  const quietSince = useRef(0);
  useLayoutEffect(() => {
    if (isOver) quietSince.current = performance.now();
  }, [isOver]);
  return {
    keys: ['enter'],
    run() {
      const now = performance.now();
      if (now - quietSince.current >= pauseMs) run();
      quietSince.current = now;
    },
  };
}
