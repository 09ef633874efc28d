import { expect, it } from 'vitest';
import { dice } from '../../machines/classroom/tasks/dice/task.ts';
import { resultsPage } from '../../source/classroom/reports/page.ts';
import { classOf, feedbackOf, joined, passing, wordsOf } from '../classroom/pages/samples.ts';
import { exerciseOf } from '../support/course.ts';
import { roller } from './hand-ins/samples.ts';

const { answer } = exerciseOf('dice-program');
const disguised = (code) =>
  `# My own work\n${code.replaceAll('choice', 'pick').replaceAll(' = ', '=').replaceAll('    ', '  ')}`;
const sameIn = ({ results }) => Object.fromEntries(results.map(({ pupil, sameAs }) => [pupil, sameAs]));

it('states which programs are the same, to the teacher alone', async () => {
  const own = answer.replace('Dice roller', 'My game');
  const files = {
    'Asha.py': own,
    'Ben.py': disguised(own),
    'Cleo.py': disguised(answer),
    'Dev.py': roller,
    'Eli.py': roller,
  };
  const marked = await classOf(files, () => passing(dice));
  expect(sameIn(marked)).toEqual({
    Asha: ['Ben'],
    Ben: ['Asha'],
    Cleo: ['the model answer'],
    Dev: [],
    Eli: [],
  });
  expect(wordsOf(await joined(resultsPage(marked)))).toContain('Asha and Ben.Cleo and the model answer.');
  expect((await feedbackOf(marked))['Asha.html']).not.toMatch(/Ben|same program/);
});

it.each(['learn-two-lists', 'rounds-game', 'encounter-death', 'cricket-draw'])(
  'says nothing of the few lines of %s',
  async (name) => {
    const task = exerciseOf(name);
    const marked = await classOf({ 'Asha.py': task.answer, 'Ben.py': task.answer }, () => passing(task), {
      tasks: [task],
    });
    expect(sameIn(marked)).toEqual({ Asha: [], Ben: [] });
  },
);
