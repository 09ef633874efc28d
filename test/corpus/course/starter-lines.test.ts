import { expect, it } from 'vitest';
import { isCrash } from '../../../machines/classroom/result.ts';
import { exerciseOf } from '../../support/course.ts';
import { markAtExercises } from './mark-jobs.ts';

it("names no starter's line that a pupil's own line makes crash, with a task's judge or by example", () => {
  const attempts = ['encounter-death', 'learn-total'].map((exercise) => ({
    exercise,
    code: `print = input = 6\n${exerciseOf(exercise).starter}`,
  }));
  for (const { checks } of markAtExercises(attempts)) {
    const check = checks.find(({ verdict }) => verdict === 'fail');
    const { line, slip } = check;
    expect(isCrash(check)).toBe(true);
    expect(line).toBeNull();
    expect(slip).toContain('in a line that came with the exercise');
  }
});
