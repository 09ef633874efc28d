import { expect, it } from 'vitest';
import { scratch } from '../../support/scratch.ts';

it('marks one exercise in a class of Workshop folders, with the report, the markbook and the feedback', () => {
  const folder = scratch();
  folder.json('exercises', '--out', '10B/Asha Khan/dice-workshop', '--answers');
  folder.json('exercises', '--out', '10B/Ben Cole/dice-workshop');
  folder.write('10B/Ben Cole/dice-workshop/encounter-program/encounter.py', 'print(Hello)\n');
  folder.write('10B/Cara Lee/dice-workshop/dice-faces/dice.py', 'print("Hello")\n');
  const outs = ['--out', 'report.html', '--out', 'marks.csv', '--feedback', 'pages'];
  const { status, stdout } = folder.run('check', 'encounter-program', '10B', ...outs, '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    3,
    {
      task: 'encounter-program',
      unused: [],
      results: [
        { pupil: 'Asha Khan', verdict: 'pass' },
        { pupil: 'Ben Cole', verdict: 'fail' },
        {
          pupil: 'Cara Lee',
          verdict: 'not attempted',
          summary: expect.stringContaining('has not been started'),
        },
      ],
    },
  ]);
  expect(folder.read('report.html')).toContain('Write an encounter: marking report');
  expect(folder.read('marks.csv')).toMatch(/Asha Khan,.*,pass,.*\r\nBen Cole,.*,fail,/);
  expect(folder.read('pages/Ben Cole.html')).toContain('It crashes at line 1');
});
