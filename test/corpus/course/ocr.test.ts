import { beforeAll, describe, expect, it } from 'vitest';
import { exerciseOf } from '../../support/course.ts';
import { markAtExercises } from './mark-jobs.ts';
import { attempts } from './ocr-attempts.ts';

const programs = Object.entries(attempts).flatMap(([exercise, { right, wrong, steps = [] }]) => {
  const { starter, answer } = exerciseOf(exercise);
  const failing = [...wrong, ...steps].map(([, code]) => code);
  return [starter, answer, ...right, ...failing].map((code) => ({ exercise, code }));
});

let marks = [];
beforeAll(() => {
  marks = markAtExercises(programs);
}, 600_000);

describe.each(Object.entries(attempts))('%s', (name, { starter: [rule, hint], right, wrong, steps = [] }) => {
  const { starter, answer } = exerciseOf(name);
  const marksOf = (code) => marks[programs.findIndex((each) => each.exercise === name && each.code === code)];
  const failed = (code) =>
    marksOf(code).checks.flatMap((check) => (check.verdict === 'fail' ? check.name : []));

  it('fails its starter, with a hint', () => {
    expect(failed(starter)[0]).toBe(rule);
    expect(marksOf(starter).summary).toContain(hint);
  });

  it.each([answer, ...right])('passes right answer %#', (code) => {
    expect(marksOf(code).summary).toBe('Every rule holds.');
  });

  it.each(steps)('names the next step of the brief first in draft %#, under "%s"', (next, code) => {
    expect(failed(code)[0], marksOf(code).summary).toBe(next);
  });

  it.each(wrong)('fails program %# at the rule "%s"', (broken, code) => {
    expect(failed(code), marksOf(code).summary).toContain(broken);
  });
});
