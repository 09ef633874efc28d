import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { dice } from '../../machines/classroom/tasks/dice/task.ts';
import { resultsSpreadsheet } from '../../source/classroom/reports/spreadsheet.ts';
import { resultsText } from '../../source/classroom/reports/text.ts';
import { marksFrom } from '../../source/marker/runs/result.ts';

const hostile = '=1+1<script>alert(1)</script>\x1b]0;title\x07\u202e';
const failing = {
  verdict: 'fail',
  case: hostile,
  expected: hostile,
  got: hostile,
  slip: hostile,
  transcript: `${hostile}\r${hostile}\nlast`,
};
const results = [
  {
    program: hostile,
    pupil: hostile,
    task: 'dice',
    pupilNumber: 1,
    uses: [],
    passedOver: [hostile],
    unused: [],
    ...marksFrom(dice.rules, { dice: failing }),
  },
];
const looseEnds = { missing: [hostile], notes: [hostile], unused: [{ path: hostile, reason: hostile }] };
const hasControls = (text: string) => ['\x1b', '\x07', '\u202e'].some((control) => text.includes(control));

describe("a pupil's names and output stay text", () => {
  it('in the terminal', () => {
    const text = resultsText({ tasks: [dice], results, ...looseEnds }, true).join('\n');
    expect([hasControls(text), text.includes('\r')]).toEqual([false, false]);
    expect(text).toContain('| last');
  });

  it('in the spreadsheet', () => {
    const [row, absent] = parse(resultsSpreadsheet({ tasks: [dice], results, ...looseEnds }), {
      bom: true,
      columns: true,
    });
    expect(row).toMatchObject({ Verdict: 'fail', Dice: 'fail', Repeats: 'unsure' });
    expect(absent).toMatchObject({ Pupil: expect.stringMatching(/^'=1/), Verdict: 'missing' });
    for (const column of ['Pupil', 'Program', 'Summary', 'Case', 'Expected', 'Got', 'Transcript'])
      expect(row[column]).toMatch(/^'=1\+1/);
  });
});

it('a rule that was never judged keeps a program from passing', () => {
  expect(marksFrom(dice.rules, { runs: { verdict: 'pass' } }).verdict).toBe('unsure');
});
