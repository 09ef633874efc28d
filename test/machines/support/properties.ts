import fc from 'fast-check';
import { seedLimits } from '../../../machines/dice/stream.ts';

/** Checks a property on the same cases in every run. */
export function forAll<T>(cases: fc.Arbitrary<T>, check: (value: T) => void, numRuns = 100): void {
  fc.assert(
    fc.property(cases, (value) => void check(value)),
    { seed: 2011, numRuns },
  );
}

export const between = (min: number, max: number) => fc.integer({ min, max });
export const anySeed = between(seedLimits.min, seedLimits.max);

/** Numbers for `stagesOf`. Every count of sides on offer divides their range. */
export const anyPicks = (maxLength: number) => fc.array(between(0, 395), { maxLength, size: 'max' });
