import * as v from 'valibot';
import { storedName, whole } from '../schemas.ts';
import { isFirstAttempt } from './daily.ts';
import { fullName } from './road.ts';
import { gatesPassed, type Run } from './rules.ts';

export const runResultSchema = v.object({
  name: storedName,
  gates: whole(1),
  gatesPassed: whole(0),
  /** This is the foe who ended the run, or `undefined` if the hero got through. */
  fellTo: v.optional(v.string()),
  /** The date is set only on the hero's first attempt at a daily run, since only that counts for a streak. */
  day: v.optional(v.string()),
});

export type RunResult = v.InferOutput<typeof runResultSchema>;

export function runResult(run: Run): RunResult | undefined {
  if (run.perfect) return undefined;
  return {
    name: run.name,
    gates: run.road.gates.length,
    gatesPassed: gatesPassed(run),
    // A finished run still has a fight only if the hero lost it.
    fellTo: run.fight && fullName(run.fight.foe),
    day: isFirstAttempt(run) ? run.day : undefined,
  };
}
