import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import { course } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';

it('every built-in answer passes, and every starter fails', () => {
  const sound = { answer: 'pass', starter: 'fail', error: '', missingWords: [], unreached: [] };
  const { stdout, status } = scratch().run('exercises', '--verify', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    exercises: course.map(({ name }) => ({ name, ...sound })),
    faults: [],
  });
  expect(status).toBe(0);
}, 600_000);

/** A course of the exercise that `--new` writes, once under each name, with these files changed. */
function courseWith(changes) {
  const folder = scratch();
  for (const [name, files] of Object.entries(changes)) {
    cpSync('source/course/_new', folder.path(`mine/${name}`), { recursive: true });
    for (const [file, text] of Object.entries(files)) folder.write(`mine/${name}/${file}`, text);
  }
  return folder;
}

const crash = { 'answer.py': 'print(int(input()) / 0)' };

it("--verify tells a teacher's errors from warnings", () => {
  const echo = 'n = int(input())\nif n < 0:\n    n = 0\nprint(n + 1)';
  const folder = courseWith({
    a: {},
    b: crash,
    c: { 'answer.py': echo, 'starter.py': echo.replace('n = 0', 'pass'), 'brief.md': '# A hit' },
  });
  const { stdout, status } = folder.run('exercises', '--verify', '--course', 'mine', '--json');
  expect([status, JSON.parse(stdout).exercises]).toMatchObject([
    1,
    [
      {
        answer: 'pass',
        starter: 'fail',
        error: '',
        shows: expect.arrayContaining([expect.stringContaining('[hit]')]),
      },
      { answer: null, error: expect.stringContaining('b/answer.py cannot be used') },
      { error: expect.stringContaining('The starter passes'), missingWords: ['miss'], unreached: [3] },
    ],
  ]);
});

it("check marks a class at a teacher's exercise, and marks nobody if its answer is faulty", () => {
  const folder = courseWith({ target: {}, broken: crash });
  folder.write(
    '10B/Asha/dice-workshop/target/target.py',
    folder.read('mine/target/answer.py').replace('You threw', 'Die:'),
  );
  folder.write(
    '10B/Ben/dice-workshop/target/target.py',
    folder.read('mine/target/answer.py').replace('>=', '>'),
  );
  folder.write('10B/Cara/dice-workshop/dice-faces/dice.py', 'print(1)');
  const check = (name) => folder.run('check', name, '10B', '--course', 'mine', '--feedback', name, '--json');
  expect(JSON.parse(check('target').stdout).results.map(({ verdict }) => verdict)).toEqual([
    'pass',
    'fail',
    'not attempted',
  ]);
  expect(folder.read('target/Ben.html')).not.toMatch(/&#62;=|>=/);
  expect(check('broken')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('nobody was marked'),
  });
  expect(folder.list('broken')).toEqual([]);
});
