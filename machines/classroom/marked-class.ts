import type { HandIn, LooseEnds } from './hand-in.ts';
import type { Result } from './result.ts';
import type { MarkedTask } from './task.ts';

/** All that a report is made from. */
export interface MarkedClass extends LooseEnds {
  readonly tasks: readonly MarkedTask[];
  readonly handIns: readonly HandIn[];
  /** One for each pupil at each task, in the order of the pupils and then of the tasks. */
  readonly results: readonly Result[];
}

export interface MarkedPupil {
  readonly pupil: string;
  readonly pupilNumber: number;
  /** One for each task, in the order of the tasks. */
  readonly results: readonly Result[];
}

export function pupilsOf({ results }: Pick<MarkedClass, 'results'>): MarkedPupil[] {
  const pupils = new Map<number, MarkedPupil>();
  for (const result of results) {
    const { pupil, pupilNumber } = result;
    const earlier = pupils.get(pupilNumber)?.results ?? [];
    pupils.set(pupilNumber, { pupil, pupilNumber, results: [...earlier, result] });
  }
  return [...pupils.values()];
}

export const resultsAt = ({ results }: Pick<MarkedClass, 'results'>, { name }: MarkedTask) =>
  results.filter(({ task }) => task === name);
