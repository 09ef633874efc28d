import { useLayoutEffect, useRef } from 'react';
import type { Binding } from '../../components/bindings.ts';

/** This pause is longer than a keyboard usually waits before it repeats a held key. */
const pauseMs = 750;

/**
 * Enter accepts a death, so it may still be held down when the result appears, and a terminal never reports a key's
 * release. This binding therefore takes Enter only after a pause since the result or the last Enter.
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
