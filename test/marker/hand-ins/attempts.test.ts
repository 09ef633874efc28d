import { describe, expect, it } from 'vitest';
import { ocrTasks } from '../../../machines/classroom/tasks/index.ts';
import { topicOf } from '../../../source/marker/judges/topics.ts';
import { factsIn } from '../../../source/marker/python/facts.ts';
import { marksFrom, unmarked } from '../../../source/marker/runs/result.ts';
import { plantedOf } from '../../corpus/corpus.mjs';
import { builtIn } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';
import { dryRun, handIn, picture } from './samples.ts';

// In place of running Python, a program passes each task that a comment in it names, and crashes if it says so.
const roller = 'import random\nsides = int(input("4, 6 or 12? "))\n# passes dice\n';
const maker = 'import random\nstrength = 10 + d(12) // d(4)\nopen("a", "w")\n# passes characters\n';
const fight = 'import random\nstrength = abs(int(input()) - 3) // 5\n# passes encounter\n';
const crashing = (code: string) => code.replace(/passes \w+/, 'crashes');
const none = 'not attempted';

function mark({ name, rules }, { files }) {
  const code = files.map(({ text }) => text).join('\n');
  const passes = Object.fromEntries(Object.keys(rules).map((rule) => [rule, { verdict: 'pass' }]));
  if (code.includes(`passes ${name}`)) return marksFrom(rules, passes);
  if (code.includes('crashes')) return marksFrom(rules, { runs: { verdict: 'fail', got: 'A crash.' } });
  return unmarked(rules, 'It was not understood.');
}

async function marked(files) {
  const folder = scratch(
    Object.fromEntries(Object.entries(files).map(([name, code]) => [`Asha/${name}`, code])),
  );
  const { results } = await dryRun([folder.path('Asha')], { onePupil: true, tasks: ocrTasks }, mark);
  return JSON.parse(JSON.stringify(results).replaceAll(`${folder.path('Asha')}/`, ''));
}

describe('the task that a file attempts', () => {
  it.each([
    [
      'is not told by its name',
      { 'task1.py': fight, 'task3.py': roller },
      ['pass task3.py', none, 'pass task1.py'],
    ],
    ['may be all three', { 'a.py': roller + maker + fight }, ['pass a.py', 'pass a.py', 'pass a.py']],
    ['is found by running it', { 'a.py': 'input()\n# passes encounter' }, [none, none, 'pass a.py']],
    [
      'is not the one in its name, if it does another',
      { 'dice.py': 'input()\n# passes encounter' },
      [none, none, 'pass dice.py'],
    ],
    [
      'is that of the module it loads',
      { 'main.py': 'import lib', 'lib.py': maker },
      [none, 'pass main.py', none],
    ],
    ['shows in code that crashes', { 'dice.py': crashing(maker) }, [none, 'fail dice.py', none]],
    ['is in its name, if the code says nothing', { 'task2.py': '# crashes' }, [none, 'fail task2.py', none]],
    ['is none for a greeting', { 'hello.py': 'print("Hello")' }, [none, none, none]],
  ])('%s', expectVerdicts);
});

describe('"not attempted" does not hide', () => {
  it.each([
    [
      'a crash of no clear task',
      { 'a.py': roller, 'b.py': 'x\n# crashes' },
      ['pass a.py', 'unsure b.py', none],
    ],
    [
      'a broken part of a program for two tasks',
      { 'a.py': roller + crashing(fight) },
      ['pass a.py', none, 'unsure a.py'],
    ],
    [
      'the start of the next task',
      { 'task1.py': roller, 'task2.py': 'dice = 12' },
      ['pass task1.py', 'unsure task2.py', none],
    ],
    ['an empty file', { 'a.py': '' }, ['unsure a.py', none, none]],
    [
      'an archive that cannot be opened',
      { 'a.py': roller, 'rest.7z': '' },
      ['pass a.py', 'unsure rest.7z', 'unsure rest.7z'],
    ],
    [
      'a picture that is named for a task',
      { 'a.py': roller, 'task 3.png': picture },
      ['pass a.py', none, 'unsure task 3.png'],
    ],
    [
      'a picture that is all there is',
      { 'a.png': picture },
      ['unsure a.png', 'unsure a.png', 'unsure a.png'],
    ],
  ])('%s', expectVerdicts);
});

async function expectVerdicts(_, files, expected) {
  const results = await marked(files);
  expect(results.map(({ verdict, program }) => `${verdict} ${program}`.trim())).toEqual(expected);
}

it('lists once each file that no task used', async () => {
  const results = await marked({ 'a v1.py': fight, 'a v2.py': fight, 'b.py': roller, 'me.png': picture });
  expect(results.map(({ passedOver }) => passedOver)).toEqual([[], [], ['a v1.py']]);
  expect(results.flatMap(({ unused }) => unused)).toEqual([
    { path: 'me.png', reason: expect.stringContaining('no program can be read') },
    { path: 'a v1.py', reason: 'It is an earlier version.' },
  ]);
});

it.each(ocrTasks)('every $name program with a planted fault, or none, has the signs of its task', (task) => {
  const programs = plantedOf(task.name);
  expect(
    programs
      .filter(({ code }) => topicOf(task).likenessOf(factsIn([{ text: code }])) === 'none')
      .map(({ name }) => name),
  ).toEqual([]);
});

describe('an exercise that is marked by example', () => {
  const tasks = builtIn.exercises.filter(({ name }) => name === 'learn-int');
  const [right, wrong] = ['input()\n# passes learn-int', 'input()\n# crashes'];
  const inTeams = (name: string) => `Submitted files/Asha Khan/Learn-int/${name}`;
  const own = tasks[0].fileName;

  it.each([
    [
      "is a platform's later version, whatever its name",
      { [inTeams(`Version 1/${own}`)]: right, [inTeams('Version 2/Untitled.py')]: wrong },
      'fail',
    ],
    ['is unsure if its folder has only a photo', { [inTeams('Version 1/IMG_1.png')]: picture }, 'unsure'],
    [
      'is unsure if the file that is named for it fails, and another passes',
      { 'Asha Khan/learn-int.py': wrong, 'Asha Khan/fixed.py': right, 'Ben Li/learn-int.py': right },
      'unsure',
    ],
  ])('%s', async (_, files, verdict) => {
    expect((await handIn(files, { tasks, marks: mark })).results[0]).toMatchObject({ verdict });
  });
});
