import { describe, expect, it } from 'vitest';
import { ocrTasks } from '../../../machines/classroom/tasks/index.ts';
import { dryRun, roller, tools, usesTools, zip } from '../../marker/hand-ins/samples.ts';
import { course, exerciseOf } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';

/** A Workshop folder in which these exercises have been opened. */
const workshop = (folder, exercises = course) =>
  Object.fromEntries(
    exercises.flatMap((exercise) => {
      const { fileName, starter, data } = exercise;
      const files = [
        { name: fileName, text: `${starter}# Mine\n` },
        { name: 'brief.html', text: '<p>' },
        ...data,
      ];
      return files.map(({ name, text }) => [`${folder}${exercise.name}/${name}`, text]);
    }),
  );

/** All that `check NAME` does, but with a fail in place of running Python. */
async function check(name, files, paths, options = {}) {
  const [folder, exercise] = [scratch(files), exerciseOf(name)];
  const found = await dryRun(paths.map(folder.path), { tasks: [exercise], ...options });
  const plain = JSON.parse(JSON.stringify(found).replaceAll(`${folder.root}/`, ''));
  return {
    ...plain,
    marked: plain.results.map(({ pupil, program, verdict }) => `${pupil}: ${program} ${verdict}`),
  };
}

const samples = course.filter(
  ({ name }, nth) => name === 'encounter-program' || [0, course.length - 1].includes(nth),
);

describe.each(samples)('the work for $name', (exercise) => {
  const { name } = exercise;
  const { fileName, data } = exercise;
  const own = `${name}/${fileName}`;

  it.each([`/${own}`, `/${name}`, ''])("is one pupil's, from Asha/dice-workshop%s", async (rest) => {
    const { marked, unused } = await check(name, workshop('Asha/dice-workshop/'), [
      `Asha/dice-workshop${rest}`,
    ]);
    expect([marked, unused]).toEqual([[`Asha: Asha/dice-workshop/${own} fail`], []]);
  });

  it.each([
    ['asha/', 'ben/', 'asha', 'ben'],
    ['Asha Khan/dice-workshop/', 'Ben Cole/my stuff/', 'Asha Khan', 'Ben Cole'],
    ['Asha Khan_41_assignsubmission_file_/', 'Ben Cole_42_assignsubmission_file_/', 'Asha Khan', 'Ben Cole'],
  ])('is found in a class of Workshop folders, such as %s', async (first, second, asha, ben) => {
    const { marked, unused } = await check(
      name,
      { ...workshop(`10B/${first}`), ...workshop(`10B/${second}`) },
      ['10B'],
    );
    expect(marked).toEqual([`${asha}: 10B/${first}${own} fail`, `${ben}: 10B/${second}${own} fail`]);
    expect(unused).toEqual([]);
  });

  it("is found in each pupil's zip", async () => {
    const files = { '10B/asha.zip': zip(workshop('dice-workshop/')), '10B/ben.zip': zip(workshop('')) };
    expect((await check(name, files, ['10B'])).marked).toEqual([
      `asha: 10B/asha.zip/dice-workshop/${own} fail`,
      `ben: 10B/ben.zip/${own} fail`,
    ]);
  });

  it.each(['10B', `10B/${name}`])('is a class of files in %s, and each gets the data', async (path) => {
    const files = { [`10B/${name}/asha.py`]: roller, [`10B/${name}/ben.py`]: roller };
    const { marked, results } = await check(name, files, [path]);
    expect(marked).toEqual([`asha: 10B/${name}/asha.py fail`, `ben: 10B/${name}/ben.py fail`]);
    expect(results[1].source.files).toEqual(
      expect.arrayContaining([{ name: 'ben.py', text: roller.trimEnd() }, ...data]),
    );
  });

  it('is never taken from another exercise, for a pupil who has not started it', async () => {
    const others = course.filter((each) => each !== exercise);
    const files = { ...workshop('10B/asha/'), ...workshop('10B/ben/', others), '10B/ben/fun.py': roller };
    const { results } = await check(name, files, ['10B']);
    expect(results).toMatchObject([
      { pupil: 'asha', verdict: 'fail' },
      { pupil: 'ben', verdict: 'not attempted', summary: expect.stringContaining('has not been started') },
    ]);
  });
});

it('marks only the file that the Workshop marks, with its modules, and accounts for the rest', async () => {
  const files = {
    ...workshop('10B/ben/'),
    '10B/asha/dice-faces/dice.py': usesTools,
    '10B/asha/dice-faces/tools.py': tools,
    '10B/asha/dice-faces/dice final.py': roller,
    '10B/asha/dice-faces/old-1/dice.py': roller,
    '10B/asha/task1.py': roller,
  };
  const { results, unused } = await check('dice-faces', files, ['10B']);
  expect([[results[0].source.main], results[0].uses]).toEqual([
    ['dice.py'],
    ['10B/asha/dice-faces/tools.py'],
  ]);
  expect(unused.map(({ path }) => path.slice(9))).toEqual(['dice-faces/dice final.py']);
});

it("marks another exercise's folder if that is the path", async () => {
  const { marked } = await check('dice-faces', workshop('asha/'), ['asha/dice-again']);
  expect(marked).toEqual(['asha: asha/dice-again/dice.py fail']);
});

it.each([
  ['cricket-draw', 'cricket.py'],
  ['dice-program', 'dice.py'],
  ['encounter-program', 'encounter.py'],
])("takes the answer to %s from a pupil's loose files", async (name, fileName) => {
  const files = Object.fromEntries(
    ['cricket-draw', 'dice-program', 'encounter-program']
      .map((each) => exerciseOf(each))
      .map((each) => [`10B/Asha Khan/${each.fileName}`, each.answer]),
  );
  expect((await check(name, files, ['10B'])).marked).toEqual([`Asha Khan: 10B/Asha Khan/${fileName} fail`]);
});

it('an untouched starter is not attempted, wherever it lies', async () => {
  const { starter } = exerciseOf('dice-faces');
  const files = { '10B/asha/dice-faces/dice.py': starter.replaceAll('\n', '\r\n'), '10B/ben.py': starter };
  const { results } = await check('dice-faces', files, ['10B']);
  expect(results.map(({ verdict, summary }) => [verdict, summary])).toEqual(
    Array(2).fill(['not attempted', 'The starter has not been changed.']),
  );
});

it('in a Workshop, the exam tasks mean the three whole programs', async () => {
  const files = { ...workshop('10B/asha/'), ...workshop('10B/ben/', [exerciseOf('dice-faces')]) };
  const { marked } = await check('dice-faces', files, ['10B'], { tasks: ocrTasks });
  expect(marked).toEqual([
    ...ocrTasks.map(({ name }) => `asha: 10B/asha/${name}-program/${name}.py fail`),
    ...Array(3).fill('ben:  not attempted'),
  ]);
});

it('gives a result at every exercise, and takes a loose file only for the one that it is named for', async () => {
  const files = {
    ...workshop('10B/asha/', course.slice(0, 2)),
    '10B/ben/learn-if.py': roller,
    '10B/ben/dice.py': roller,
  };
  const { marked } = await check('dice-faces', files, ['10B'], { tasks: course });
  expect(marked).toHaveLength(2 * course.length);
  expect(marked.filter((line) => !line.endsWith('not attempted'))).toEqual([
    'asha: 10B/asha/learn-print/learn-print.py fail',
    'asha: 10B/asha/learn-variables/learn-variables.py fail',
    'ben: 10B/ben/learn-if.py fail',
  ]);
});
