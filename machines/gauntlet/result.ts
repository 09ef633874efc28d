import type { RunResult } from '../records/result.ts';
import { isFirstAttempt } from './daily.ts';
import { fullName } from './road.ts';
import { gatesPassed, type Run } from './rules.ts';

export function runResult(run: Run): RunResult | undefined {
  if (run.perfect) return undefined;
  return {
    type: 'run',
    name: run.name,
    gates: run.road.gates.length,
    gatesPassed: gatesPassed(run),
    // A finished run still has a fight only if the hero lost it.
    fellTo: run.fight && fullName(run.fight.foe),
    day: isFirstAttempt(run) ? run.day : undefined,
  };
}
