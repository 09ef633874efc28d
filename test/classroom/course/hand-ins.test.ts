import { describe, expect, it } from 'vitest';
import { looseEndsOf } from '../../../machines/classroom/hand-in.ts';
import { readCourse } from '../../../source/classroom/exercises/read-course.ts';
import { findHandIns } from '../../../source/marker/hand-ins/find.ts';
import { prepare } from '../../../source/marker/hand-ins/submission.ts';
import { failing, roller, tools, usesTools, zip } from '../../marker/hand-ins/samples.ts';
import { builtIn, course, exerciseOf } from '../../support/course.ts';
import { scratch } from '../../support/scratch.ts';

/** A Workshop folder in which these exercises have been opened. */
const workshop = (folder, exercises = course) =>
  Object.fromEntries(
    exercises.flatMap((exercise) => {
      const { fileName, starter, data } = exercise;
      const files = [{ name: fileName, text: starter }, { name: 'brief.html', text: '<p>' }, ...data];
      return files.map(({ name, text }) => [`${folder}${exercise.name}/${name}`, text]);
    }),
  );

/** All that `check NAME` does, but with a fail in place of running Python. */
async function check(name, files, paths, options = {}) {
  const [folder, exercise] = [scratch(files), exerciseOf(name)];
  const work = await findHandIns(paths.map(folder.path), { exercise, course: builtIn, ...options });
  const prepared = await Promise.all(work.handIns.map((handIn) => prepare(exercise, handIn)));
  const results = prepared.map(({ mains, resultOf }) =>
    resultOf(mains[0] && failing('It is wrong.'), mains[0]),
  );
  const found = { prepared, results, ...looseEndsOf(work, results) };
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
  const { fileName, starter, data } = exercise;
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
    const files = { [`10B/${name}/asha.py`]: starter, [`10B/${name}/ben.py`]: starter };
    const { marked, prepared } = await check(name, files, [path]);
    expect(marked).toEqual([`asha: 10B/${name}/asha.py fail`, `ben: 10B/${name}/ben.py fail`]);
    expect(prepared[1].files).toEqual(
      expect.arrayContaining([{ name: 'ben.py', text: starter.trimEnd() }, ...data]),
    );
  });

  it('is never taken from another exercise, for a pupil who has not started it', async () => {
    const others = course.filter((each) => each !== exercise);
    const files = { ...workshop('10B/asha/'), ...workshop('10B/ben/', others), '10B/ben/fun.py': roller };
    const { results } = await check(name, files, ['10B']);
    expect(results).toMatchObject([
      { pupil: 'asha', verdict: 'fail' },
      { pupil: 'ben', verdict: 'unsure', summary: expect.stringContaining('has not been started') },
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
  const { prepared, results, unused, notes } = await check('dice-faces', files, ['10B']);
  expect([prepared[0].mains, results[0].uses]).toEqual([['dice.py'], ['10B/asha/dice-faces/tools.py']]);
  expect(unused.map(({ path }) => path.slice(9))).toEqual([
    'dice-faces/old-1/dice.py',
    'dice-faces/dice final.py',
    'task1.py',
  ]);
  expect(notes).toContain('The folders of exercises other than dice-faces were left out.');
});

it("marks another exercise's folder if that is the path, and says so", async () => {
  const { marked, notes } = await check('dice-faces', workshop('asha/'), ['asha/dice-again']);
  expect(marked).toEqual(['asha: asha/dice-again/dice.py fail']);
  expect(notes).toEqual(['asha/dice-again is for dice-again, but was marked at dice-faces.']);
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

it("gives a program the data that the model answer had, whatever became of the pupil's copy", async () => {
  const exercise = readCourse('test/fixtures/v4/course').exercises.at(-1);
  const folder = scratch({ 'best-score/best.py': 'open("scores.txt")', 'best-score/scores.txt': '99' });
  const { handIns } = await findHandIns([folder.root], { exercise });
  expect((await prepare(exercise, handIns[0])).files).toContainEqual(exercise.data[0]);
});
