import { expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { programsOf, writeClass } from './corpus.mjs';

const tasks = ['dice', 'characters', 'encounter'];

it('check all judges each file at its own task, whatever it is called', () => {
  const folder = scratch();
  const samples = tasks.flatMap((task, nth) =>
    programsOf(task)
      .filter(({ code }, index) => index % 60 === 0 && !code.startsWith('#+'))
      .map((program) => ({ ...program, task, code: `#+ task${((nth + 1) % 3) + 1}.py\n${program.code}` })),
  );
  writeClass(
    folder.path('class'),
    samples.map((each, index) => ({ ...each, name: `pupil${100 + index}` })),
  );
  const { results, unused } = JSON.parse(folder.run('check', 'all', 'class', '--json').stdout);
  expect(results).toHaveLength(tasks.length * samples.length);
  for (const { pupilNumber, task, verdict } of results) {
    const sample = samples[pupilNumber - 1];
    const allowed = [task === sample.task ? sample.truth : 'not attempted', 'unsure'];
    expect(allowed, `${sample.name} at ${task}`).toContain(verdict);
  }
  expect(results.filter(({ verdict }) => verdict === 'unsure').length).toBeLessThan(samples.length / 5);
  expect(unused).toEqual([]);
});

it('check all neither passes nor fails a program at a task that it does not attempt', () => {
  const folder = scratch();
  const homework = programsOf('unrelated');
  // These roll their characters before the fight, as an answer to the characters task would.
  const encounters = programsOf('encounter').filter(({ name }) => /^(?:attributes-are-)?rolled/.test(name));
  const programs = [...homework, ...encounters];
  writeClass(
    folder.path('class'),
    programs.map((each, index) => ({ ...each, name: `pupil${100 + index}` })),
  );
  const { results } = JSON.parse(folder.run('check', 'all', 'class', '--json').stdout);
  const atOtherTasks = results.filter(
    ({ task, pupilNumber }) => pupilNumber <= homework.length || task !== 'encounter',
  );
  expect(atOtherTasks).toHaveLength(3 * homework.length + 2 * encounters.length);
  expect(atOtherTasks.filter(({ verdict }) => ['pass', 'fail'].includes(verdict))).toEqual([]);
});
