import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { describe, expect, it } from 'vitest';
import { markedTasks } from '../../../machines/classroom/tasks/index.ts';
import { sum } from '../../../machines/lists.ts';
import { whatToCheck } from '../../../source/classroom/commands/what-to-check.ts';
import { constructsOf } from '../../../source/marker/python/constructs.ts';
import { treeOf } from '../../../source/marker/python/parse.ts';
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

describe('the order of teaching', () => {
  const lessons = course.filter(({ workedExample }) => workedExample);
  const linesOf = (code) =>
    code
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line && !line.startsWith('#'));

  it.each(course)('$name needs no construct that no worked example has shown by then', (exercise) => {
    const shown = course
      .slice(0, course.indexOf(exercise) + 1)
      .flatMap(({ workedExample = '' }) => [...constructsOf(treeOf(workedExample))]);
    const needed = [exercise.starter, exercise.answer].flatMap((code) => [...constructsOf(treeOf(code))]);
    expect([...new Set(needed)].filter((construct) => !shown.includes(construct))).toEqual([]);
  });

  it.each(lessons)(
    '$name has a few lines to write, and hints that end with code',
    ({ starter, answer, hints }) => {
      const written =
        linesOf(answer).length - linesOf(starter).filter((line) => linesOf(answer).includes(line)).length;
      expect(written).toBeGreaterThanOrEqual(3);
      expect(written).toBeLessThanOrEqual(15);
      expect(hints.map((hint) => hint.includes('```'))).toEqual([false, false, true]);
    },
  );

  it.each([...new Set(course.map(({ unit }) => unit))])('%s takes about an hour', (unit) => {
    const minutes = sum(course.flatMap((each) => (each.unit === unit ? each.minutes : [])));
    expect(Math.abs(minutes - 60)).toBeLessThanOrEqual(5);
  });
});
