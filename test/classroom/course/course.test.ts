import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { marked } from 'marked';
import { describe, expect, it } from 'vitest';
import { markedTasks, tasks } from '../../../machines/classroom/tasks/index.ts';
import { filesOf } from '../../../source/classroom/exercises/index.ts';
import { course, parseTasksToCheck } from '../../../source/marker/judges/course.ts';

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

it('gives each exercise a name of its own, which is no task and not "all"', () => {
  const names = [...course, ...tasks].map(({ name }) => name).concat('all');
  expect(new Set(names).size).toBe(names.length);
});

it('keeps "check all" and the Mark screen to the three OCR tasks', () => {
  for (const some of [parseTasksToCheck('all'), markedTasks])
    expect(some.map(({ name }) => name)).toEqual(['dice', 'characters', 'encounter']);
});

describe.each(course)('$name', (exercise) => {
  const { brief, starter, answer, fileName } = filesOf(exercise);

  it('has a starter and an answer that are valid Python 3.8, in ASCII', () => {
    expect([starter, answer].flatMap(faultsUnder38)).toEqual([]);
    expect(starter + answer).toMatch(/^[\n -~]+$/);
    expect(starter).not.toBe(answer);
    expect(fileName).toMatch(/^[a-z_]+\.py$/);
  });

  it('has an idea for each rule', () => {
    expect(Object.keys(exercise.rules).filter((rule) => !exercise.ideas[rule])).toEqual([]);
  });

  it('has no words in its brief that a browser would take for a tag', () => {
    const tags = [];
    marked.walkTokens(marked.lexer(brief), ({ type, raw }) => void (type === 'html' && tags.push(raw)));
    expect(tags).toEqual([]);
  });
});
