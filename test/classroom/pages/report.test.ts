import { describe, expect, it } from 'vitest';
import { characters } from '../../../machines/classroom/tasks/characters/task.ts';
import { dice } from '../../../machines/classroom/tasks/dice/task.ts';
import { encounter } from '../../../machines/classroom/tasks/encounter/task.ts';
import { commonSlips } from '../../../source/classroom/reports/common-slips.ts';
import { resultsPage } from '../../../source/classroom/reports/page.ts';
import { marksFrom } from '../../../source/marker/runs/result.ts';
import { roller } from '../../marker/hand-ins/samples.ts';
import { cellsIn, classOf, elementsIn, fail, joined, passing, textsIn, wordsOf } from './samples.ts';

const reportOf = async (...given) => joined(resultsPage(await classOf(...given)));

describe("the teacher's report", () => {
  const judgements = {
    Asha: {
      ...passing(),
      dice: fail({ transcript: 'one run' }),
      repeats: fail({ slip: 'It stops.', transcript: 'one run' }),
    },
    Ben: { runs: { verdict: 'pass' }, repeats: fail({ slip: 'It stops.', file: 'Ben.py', line: 2 }) },
    Cara: { runs: { verdict: 'unsure', got: 'It has a window.' } },
    Dev: passing(),
  };
  const files = Object.fromEntries(
    Object.keys(judgements).map((name) => [`${name}.py`, `# by ${name}\n${roller}`]),
  );
  const names = ['Asha', 'Ben', 'Cara', 'Eli'];
  const ofClass = () => reportOf({ ...files, 'marks.csv': '' }, (pupil) => judgements[pupil], { names });

  it('opens with what to teach again, then who needs a look, then the class', async () => {
    const page = await ofClass();
    expect(textsIn(page, 'h2').slice(0, 4)).toEqual([
      'What to teach again',
      'Who needs a look by eye',
      'The class',
      'Asha fail',
    ]);
    expect(textsIn(page, 'li').slice(0, 2)).toEqual([
      '2 pupilsIt stops.Asha, Ben\u00a0(line\u00a02)',
      '1 pupilThe die is too big.Asha',
    ]);
    expect(cellsIn(elementsIn(page, 'table')[0])).toEqual([['Cara', 'It has a window.']]);
    expect(textsIn(page, 'h3')).toEqual(['No work was found for', 'Notes', 'Not used']);
  });

  it('tells a rule that was not judged from one that is unsure, and has a row for a missing pupil', async () => {
    const [, chart, marks] = elementsIn(await ofClass(), 'table').map(cellsIn);
    expect(marks.slice(1).map((row) => row.slice(0, 8).join(' ').trim())).toEqual([
      'Asha fail ✓ ✗ ✓ ✓ ✗ ✓',
      'Ben fail ✓ – – – ✗ –',
      'Cara unsure ? – – – – –',
      'Dev pass ✓ ✓ ✓ ✓ ✓ ✓',
      'Eli missing',
    ]);
    expect(chart.slice(0, 2).map((row) => row.at(-1))).toEqual(['✓ 3? 1', '✓ 1✗ 1– 2']);
  });

  it("shows each pupil's code with its line marked, and a transcript once", async () => {
    const page = await ofClass();
    expect(textsIn(page, 'pre')).toEqual(['one run', ...Object.values(files).map((code) => code.trim())]);
    expect(textsIn(page, 'mark')).toEqual(['import random']);
  });

  it('has no class sections for one program, but still says what was left', async () => {
    const page = await reportOf({ 'Ben.py': roller, 'marks.csv': '' }, () => judgements.Ben);
    expect([textsIn(page, 'h2'), textsIn(page, 'table'), textsIn(page, 'h3')]).toEqual([
      ['Ben fail'],
      [],
      ['Not used'],
    ]);
    expect(wordsOf(page)).toContain('dice: not judged');
  });

  it('gives no score where no rule passed or failed', async () => {
    const page = await reportOf({ 'Asha.py': roller, 'Ben.py': roller }, () => ({}), {
      tasks: [dice, characters],
    });
    expect(elementsIn(page, 'table').flatMap(cellsIn)).toContainEqual(['Asha', 'unsure', 'unsure']);
  });

  it('has a column for each task, and a link to each piece of work', async () => {
    const judge = (pupil, task) => (task === dice ? judgements[pupil] : undefined);
    const page = await reportOf(files, judge, { tasks: [dice, characters] });
    expect(cellsIn(elementsIn(page, 'table')[1]).slice(0, 2)).toEqual([
      ['Pupil, and rules passed', 'Dice roller', 'Characters'],
      ['Asha', 'fail 4 of 6', 'not attempted'],
    ]);
    const targets = elementsIn(page, 'section').map(({ attribs }) => `#${attribs.id}`);
    expect(targets).toEqual(expect.arrayContaining(elementsIn(page, 'a').map(({ attribs }) => attribs.href)));
  });
});

describe('slips', () => {
  const resultOf = (slips) => ({
    task: 'encounter',
    ...marksFrom(
      encounter.rules,
      Object.fromEntries(
        Object.entries(slips).map(([rule, [slip, got = '']]) => [rule, fail({ slip, got })]),
      ),
    ),
  });
  const grouped = (...pupils) =>
    commonSlips(pupils.map(resultOf)).map(({ words, madeBy }) => [madeBy.length, words]);

  it.each([
    [
      'runs',
      'It crashes at line 3: it divides by 0.',
      'It crashes at tools.py line 12: it divides by 0.',
      'It crashes: it divides by 0.',
    ],
    ['dice', 'Line 2 fixes the seed.', 'Line 14 fixes the seed.', 'A line fixes the seed.'],
    [
      'dice',
      'A die of 5 sides is thrown.',
      'A die of 12 sides is thrown.',
      'A die of 5 or 12 sides is thrown.',
    ],
    [
      'dice',
      'A die scores from 0 to 5.',
      'A die scores from 2 to 7.',
      'A die scores from 0 to 5. (Or much the same.)',
    ],
    [
      'dice',
      'main is defined at line 1 but never called.',
      'play_game is defined at line 9 but never called.',
      'main or play_game is defined but never called.',
    ],
    [
      'tie',
      'A tie counts as a win for Xavier.',
      'A tie counts as a win for Character 1.',
      'A tie counts as a win.',
    ],
    [
      'skill floor',
      'The skill of Imogen can go below 0.',
      'The skill of Character 2 can go below 0.',
      'The skill of Imogen or Character 2 can go below 0.',
    ],
    [
      'skill',
      'The loser gains skill too.',
      'The loser gains skill too. This happens when Imogen wins.',
      'The loser gains skill too.',
    ],
    [
      'skill',
      'Some of the values are right, but not all. A value is 1 too low.',
      'A value is 1 too low.',
      'A value is 1 too low.',
    ],
  ])('are alike under %s: %s', (rule, one, other, words) => {
    expect(grouped({ [rule]: [one] }, { [rule]: [other] })).toEqual([[2, words]]);
  });

  it("are alike whatever the pupil's variable is called", () => {
    const crash = (name) => ({
      runs: [`It crashes at line 1: ${name} is never given a value.`, `name '${name}' is not defined`],
    });
    expect(grouped(crash('a'), crash('scroe'))).toEqual([
      [2, 'It crashes: a or scroe is never given a value.'],
    ]);
  });

  it('count a pupil once who makes the same one under two rules', () => {
    const slips = {
      strength: ['The strength modifier is not rounded down.'],
      skill: ['The skill modifier is not rounded down.'],
    };
    expect(grouped(slips)).toEqual([[1, 'The strength or skill modifier is not rounded down.']]);
  });

  it.each([
    ['A value is 1 too high.', 'A value is 1 too low.'],
    ['The winner gains no skill.', 'The loser loses no skill.'],
    ['The d12 is divided by the d4.', 'The d12 is multiplied by the d4.'],
  ])('stay apart: %s %s', (one, other) => {
    expect(grouped({ skill: [one] }, { skill: [other] })).toHaveLength(2);
  });
});
