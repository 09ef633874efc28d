import { rmSync, symlinkSync, utimesSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { findHandIns } from '../../source/marker/hand-ins/find.ts';
import { resultsOf } from '../../source/marker/hand-ins/results.ts';
import { watchClass } from '../../source/marker/watch-class.ts';
import { builtIn } from '../support/course.ts';
import { scratch } from '../support/scratch.ts';

const tasks = builtIn.exercises.slice(0, 2);
const fileOf = (pupil, nth = 0) => `9B/${pupil}/dice-workshop/${tasks[nth].name}/${tasks[nth].fileName}`;
const [right, wrong] = ['print("right")', 'print("wrong")'];

/** In place of Python, a program passes if it is `right`. */
async function watching(files) {
  const folder = scratch(files);
  const path = folder.path('9B');
  const mark = async (_, source) => ({
    verdict: source.files[0].text === right ? 'pass' : 'fail',
    summary: '',
    checks: [],
  });
  const check = vi.fn((_, work, handIn) => resultsOf(tasks, work.course, handIn, mark));
  const reports = [];
  const work = await findHandIns([path], { course: builtIn });
  const checker = { check, withNotes: (_, found) => found };
  const lookOnce = watchClass({ path, tasks, work }, checker, (_, results) => reports.push(results));
  /** Gives the pupils who were marked. `meanwhile` happens while the look waits for the files to settle. */
  async function look(meanwhile = () => {}) {
    check.mockClear();
    await lookOnce(async () => meanwhile());
    return check.mock.calls.map(([, , { pupil }]) => pupil);
  }
  const cells = () =>
    reports.at(-1).map(({ pupilNumber, pupil, verdict }) => `${pupilNumber} ${pupil} ${verdict}`);
  await look();
  return { folder, look, cells, reports };
}

const two = { [fileOf('Ben Ode')]: right, [fileOf('Cara Lewis')]: wrong };

it('marks only the pupils whose files have changed, and notes when they saved', async () => {
  const { folder, look, cells, reports } = await watching(two);
  expect(await look()).toEqual([]);
  folder.write(fileOf('Cara Lewis'), right);
  utimesSync(folder.path(fileOf('Cara Lewis')), 1000, 1000);
  expect(await look()).toEqual(['Cara Lewis']);
  expect(cells()).toContain('2 Cara Lewis pass');
  expect(reports.at(-1)[2].savedAt).toBe(1_000_000);
});

it('takes in a new pupil, and lets one go', async () => {
  const { folder, look, cells } = await watching(two);
  folder.write(fileOf('Asha Khan', 1), wrong);
  rmSync(folder.path('9B/Cara Lewis'), { recursive: true });
  expect(await look()).toEqual(['Asha Khan']);
  expect(cells()).toEqual([
    '1 Asha Khan not attempted',
    '1 Asha Khan fail',
    '2 Ben Ode pass',
    '2 Ben Ode not attempted',
  ]);
});

it.each([
  ['half written', (folder) => folder.write(fileOf('Ben Ode'), 'print("ri')],
  ['removed', (folder) => rmSync(folder.path(fileOf('Ben Ode')))],
])('never shows a file that is %s for a moment, and goes on with the other cells', async (_, begin) => {
  const { folder, look, cells, reports } = await watching(two);
  reports.length = 0;
  begin(folder);
  folder.write(fileOf('Ben Ode', 1), wrong);
  await look(() => folder.write(fileOf('Ben Ode'), 'print("right'));
  expect(cells().slice(0, 2)).toEqual(['1 Ben Ode pass', '1 Ben Ode fail']);
  folder.write(fileOf('Ben Ode'), right);
  await look();
  expect(new Set(reports.map(([first]) => first.verdict))).toEqual(new Set(['pass']));
});

it('an exercise that cannot be read costs only its own cell', async () => {
  const { folder, look, cells } = await watching(two);
  symlinkSync('nowhere', folder.path(`9B/Ben Ode/dice-workshop/${tasks[1].name}`));
  await look();
  expect(cells()).toEqual([
    '1 Ben Ode pass',
    '1 Ben Ode unsure',
    '2 Cara Lewis fail',
    '2 Cara Lewis not attempted',
  ]);
});
