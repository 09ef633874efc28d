import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { describe, expect, it } from 'vitest';
import { markedTasks } from '../../../machines/classroom/tasks/index.ts';
import { whatToCheck } from '../../../source/classroom/commands/what-to-check.ts';
import { builtIn, course } from '../../support/course.ts';

/** Ruff knows the syntax and the built-in names of each version, down to the quotes that an f-string may hold. */
const ruff = new Workspace(
  { 'target-version': 'py38', lint: { select: ['F821', 'FA102'] } },
  PositionEncoding.Utf16,
);
const faultsUnder38 = (code) => ruff.check(code).map(({ message }) => message);

it.each([
  'match 1:\n    case 1:\n        pass\n',
  'print(f"{ {"a": 1}["a"] }")\n',
  'scores: list[int] = []\n',
  'print(anext)\n',
])('the test of Python 3.8 finds the newer Python in %j', (code) => {
  expect(faultsUnder38(code)).not.toEqual([]);
});

it('reads the built-in course with no fault', () => expect(builtIn.faults).toEqual([]));

it('keeps "check all" and the Mark screen to the three OCR tasks', async () => {
  for (const some of [(await whatToCheck('all')).tasks, markedTasks])
    expect(some.map(({ name }) => name)).toEqual(['dice', 'characters', 'encounter']);
});

describe.each(course)('$name', (exercise) => {
  const { starter, answer, fileName } = exercise;

  it('has a starter and an answer that are valid Python 3.8, in ASCII', () => {
    expect([starter, answer].flatMap(faultsUnder38)).toEqual([]);
    expect(starter + answer).toMatch(/^[\n -~]+$/);
    expect(starter).not.toBe(answer);
    expect(fileName).toMatch(/^[a-z_-]+\.py$/);
  });

  it.runIf(exercise.judge)('has an idea for each rule', () => {
    expect(Object.keys(exercise.rules).filter((rule) => !exercise.ideas[rule])).toEqual([]);
  });
});
