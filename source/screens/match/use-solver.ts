import { useEffect, useState } from 'react';
import type { Format } from '../../../machines/match/rules.ts';
import { solverFor } from '../../../machines/match/solver.ts';

/** Solves the match a step at a time between keys, and says when every chance is only a look-up. */
export function useSolver(format: Format): boolean {
  const solver = solverFor(format);
  const [, setDone] = useState(false);
  useEffect(() => {
    let next = setImmediate(function step() {
      if (solver.solved) return setDone(true);
      solver.step();
      next = setImmediate(step);
    });
    return () => clearImmediate(next);
  }, [solver]);
  return solver.solved;
}
