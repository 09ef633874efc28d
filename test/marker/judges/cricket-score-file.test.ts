import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fillSlots } from '../../../machines/scores/top-scores.ts';
import { readPlainScores } from '../../../source/marker/judges/cricket/score-file.ts';
import { parseScores } from '../../../source/storage/scores.ts';
import { exerciseOf } from '../../support/course.ts';

const spaces = fc.constantFrom('', ' ', '   ');
const name = fc.constantFrom('Ricky', 'ASHA', 'femi', 'Jo Ann', '-', '"Nina"', '"-"');
const line = fc.tuple(spaces, name, spaces, fc.constant(','), spaces, fc.nat(500), spaces);
const lineEnd = fc.constantFrom('\n', '\r\n', '\n\n', '\n \n');
const file = fc
  .array(fc.tuple(line, lineEnd), { minLength: 4, maxLength: 4 })
  .map((lines) => lines.flat(2).join(''));

it('the app reads the same table from every file that the saving exercise accepts', () => {
  fc.assert(
    fc.property(file, fc.boolean(), (whole, hasLastEnd) => {
      const text = hasLastEnd ? whole : whole.trimEnd();
      expect(parseScores('HiScores.txt', Buffer.from(text)).slots).toEqual(fillSlots(readPlainScores(text)));
    }),
    { seed: 1, numRuns: 200 },
  );
});

it.each([
  'Ricky 12\n',
  'Ricky,12Brian,2',
  "('Ricky', 12)\n",
  '12,Ricky\n',
  'Ricky,1.5\n',
  '"Ricky,12\n',
  '',
  'A,1\nB,2\n',
])('the saving exercise refuses %j after three good lines', (text) => {
  expect(readPlainScores(`${'Asha,1\n'.repeat(3)}${text}`)).toBeUndefined();
});

it('the skeleton comes with the shipped score file', () => {
  expect(exerciseOf('cricket-save').data).toEqual([
    { name: 'HiScores.txt', text: readFileSync('HiScores.txt', 'utf8') },
  ]);
});
