import { expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { writeClass } from './corpus.mjs';

const ask = 'sides = int(input("How many sides, 4, 6 or 12? "))\n';
const crash = 'print(missing)\n';
const programs = {
  parts: `class Die: pass\ndie = Die()\ndie.faces = [1, 2]\ndie.faces[1] = {"a": 1}\ndie.faces[1]["a"] += 1\nprint("Hi")\n${crash}`,
  hostile: `class Bad:\n  def __repr__(self):\n    while True: pass\n  __eq__ = __len__ = __repr__\nbad = Bad()\nring = []\nring.append(ring)\nbig = 9 ** 99999\nlong = "x" * 10 ** 6\nmany = [0] * 10 ** 6\n${crash}`,
  imports: `import os, colorama\nfrom random import *\nfrom math import *\nfrom colorama import Fore\nclass Kind(type): pass\nclass Die(metaclass=Kind): pass\ndef throw(): pass\npick, red, alias, system = randint, Fore, Die, os\nsides = 6\n${crash}`,
  empty: '# Task 1\n',
  endless: `${ask}count = 0\nwhile True:\n  count += 1\n  print(count)\n`,
  recursive: `${ask}def down(n):\n  down(n + 1)\ndown(0)\n`,
  unreadable: 'import random\nif 1 > 2\n  pass\n',
  several: `#+ main.py\nimport helper\n${ask}helper.throw(sides)\n#+ helper.py\nimport random\ndef throw(n):\n  score = random.randint(1, n)\n  ${crash}`,
  'short-die': `import random\nwhile True:\n  ${ask}  if sides in (4, 6, 12):\n    score = random.randrange(1, sides)\n    print(sides, "sided die, score", score)\n`,
};

it('a fail, and nothing else, has its line, its case and a short trace', { timeout: 600_000 }, () => {
  const folder = scratch();
  writeClass(
    folder.path('class'),
    Object.entries(programs).map(([name, code]) => ({ name, code })),
  );
  const { results } = JSON.parse(folder.run('check', 'dice', 'class', '--json').stdout);
  const failOf = (name) =>
    results.find(({ pupil }) => pupil === name).checks.find(({ verdict }) => verdict === 'fail');
  const changesOf = (name) => failOf(name).trace.flatMap(({ changed }) => Object.entries(changed));

  expect(changesOf('parts')).toEqual([
    ['die', 'Die()'],
    ['die.faces', '[1, 2]'],
    ['die.faces[1]', "{'a': 1}"],
    ["die.faces[1]['a']", '2'],
  ]);
  expect(failOf('parts').trace.slice(-2)).toMatchObject([{ line: 6, printed: 'Hi' }, { line: 7 }]);
  expect(Object.fromEntries(changesOf('hostile'))).toMatchObject({ bad: 'Bad()', big: 'a huge number' });
  expect(changesOf('imports')).toEqual([['sides', '6']]);
  expect(results.find(({ pupil }) => pupil === 'empty').summary).toMatch(/has no code in it/);
  expect(changesOf('endless')).toContainEqual(['count', '3']);
  expect(failOf('recursive').line).toBe(3);
  expect(failOf('unreadable')).toMatchObject({ file: 'unreadable.py', line: 2, typed: [], trace: [] });
  expect(failOf('several')).toMatchObject({ file: 'helper.py', line: 4, throws: [{ face: 1 }] });
  expect(failOf('short-die')).toMatchObject({ name: 'dice', line: 5 });
  expect(failOf('short-die').typed).toEqual([{ prompt: 'How many sides, 4, 6 or 12?', reply: '4' }]);

  for (const { verdict, line, typed, throws, trace } of results.flatMap(({ checks }) => checks)) {
    expect(trace.length).toBeLessThanOrEqual(20);
    expect(JSON.stringify(trace).length).toBeLessThan(3000);
    if (verdict !== 'fail') expect([line, ...typed, ...throws, ...trace]).toEqual([null]);
  }
});
