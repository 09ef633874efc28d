import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { testRowOf } from '../../../machines/classroom/workshop/trial.ts';
import { keepTest, readTestTable } from '../../../source/classroom/workshop/test-table.ts';
import { scratch } from '../../support/scratch.ts';

const row = {
  kind: 'erroneous',
  expected: 'Asks again',
  typed: '-1',
  dice: '',
  came: 'Face? -1 | No, sorry',
};
const rowsIn = (path) => readTestTable(path, readFileSync(path));

it('makes a row from what was typed, the dice and the screen', () => {
  const lines = [
    { kind: 'output', text: 'Sides? ', reply: '6' },
    { kind: 'throw', text: 'd6: 4', reply: '' },
    { kind: 'output', text: 'Score 4', reply: '' },
  ];
  const pause = { type: 'end', text: 'It crashed.', isFault: true };
  expect(testRowOf({ lines, dropped: 0, pause }, { replies: ['6', ''] }, 'normal', 'A score')).toEqual({
    kind: 'normal',
    expected: 'A score',
    typed: '6 | (Enter)',
    dice: 'd6: 4',
    came: 'Sides? 6 | Score 4 | It crashed.',
  });
});

it('reads the first stored format', () => {
  expect(rowsIn('test/fixtures/v4/dice-tests.csv')[1]).toEqual(['1', ...Object.values(row)]);
});

it('adds to a table that a spreadsheet has saved with other columns', async () => {
  const folder = scratch({
    'dice-tests.csv': Buffer.from('Kind;Test;Pass?\r\nnormal;1;s\xed\r\n', 'latin1'),
  });
  expect(await keepTest(folder.path('dice.py'), row)).toBe(2);
  expect(rowsIn(folder.path('dice-tests.csv'))).toEqual([
    ['Kind', 'Test', 'Pass?', 'Expected', 'Typed', 'Dice', 'What came'],
    ['normal', '1', 'sí'],
    ['erroneous', '2', '', 'Asks again', '-1', '', row.came],
  ]);
});

it('leaves a table that it cannot read as it is, and says why', async () => {
  const folder = scratch({ 'dice-tests.csv': 'Test,Kind\n1,"normal\n' });
  expect(await keepTest(folder.path('dice.py'), row)).toContain('a quotation mark is never closed');
  expect(folder.read('dice-tests.csv')).toBe('Test,Kind\n1,"normal\n');
});
