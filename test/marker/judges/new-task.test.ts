import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { judgeRuns } from '../../../source/marker/runs/broken-runs.ts';
import { converse } from '../../../source/marker/runs/prompts/conversation.ts';
import { textOf } from '../../../source/marker/runs/prompts/steps.ts';
import { mentions } from '../../../source/marker/runs/reading.ts';
import { marked } from './function-programs.ts';

/** A task that the marker has never heard of, made as "Add a task" in docs/marker.md says. */
const area = {
  rules: { runs: 'It runs without a crash', area: 'The area is the width times the height' },
  values: {
    fields: [
      { name: 'width', words: /wid/, variable: /wid/ },
      { name: 'height', words: /high|height/, variable: /height/ },
    ],
  },
  judge(program) {
    const run = converse(program, new Map(), {
      topic: /area/,
      wantsMore: (steps) => steps.length < 3,
      face: () => undefined,
      number: (field) => ({ width: 7, height: 9 })[field],
    });
    const verdict = mentions(textOf(run.steps), 63) ? 'pass' : 'fail';
    return { runs: judgeRuns(program, [run]), area: { verdict } };
  },
};

it('marks a new task from its definition alone, through a menu and in any order of prompts', () => {
  const program = (work) => (io) => {
    if (io.input('1) Quit\n2) Find an area\nChoose: ') !== '2') return;
    const height = Number(io.input('How high is it? '));
    io.print('The area is', work(Number(io.input('Enter the width: ')), height));
  };
  expect(
    marked(
      area,
      program((width, height) => width * height),
    ).verdict,
  ).toBe('pass');
  expect(
    marked(
      area,
      program((width, height) => width + height),
    ).fails,
  ).toMatchObject([{ name: 'area' }]);
});

it('has a runs folder that names no task and no language', () => {
  const folder = new URL('../../../source/marker/runs/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const names = /python|strength|skill|encounter|cricket|\/tasks\//i;
  expect(files.length).toBeGreaterThan(5);
  expect(files.filter((name) => names.test(readFileSync(new URL(name, folder), 'utf8')))).toEqual([]);
});
