import { beforeAll, describe, expect, it } from 'vitest';
import { exerciseOf } from '../../support/course.ts';
import { answers, edited, entry } from './cricket-answers.ts';
import { restyled, right, spoilt, unclear, wrong } from './cricket-attempts.ts';
import { markAtExercises } from './mark-jobs.ts';

const names = Object.keys(answers);
const skeleton = exerciseOf('cricket-menu').starter;
const allNine = Object.values(answers).flat();

const jobs = [];
let marks = [];
beforeAll(() => {
  marks = markAtExercises(jobs);
}, 600_000);

/** Every program is marked in one Python before the tests run, so this gives a function that looks up the marks. */
function marking(name, edits) {
  const index = jobs.push({ exercise: `cricket-${name}`, code: edited(skeleton, edits) }) - 1;
  return () => marks[index];
}

const firstFail = ({ checks }) => checks.find(({ verdict }) => verdict === 'fail');

function itPasses(title, name, edits) {
  const marked = marking(name, edits);
  it(`passes ${title}`, () => expect(marked().summary).toBe('Every rule holds.'));
}

function itFails(title, name, rule, edits) {
  const marked = marking(name, edits);
  it(`fails ${title}, at the rule "${rule}", with the evidence`, () => {
    const check = firstFail(marked());
    expect(check?.name, marked().summary).toBe(rule);
    for (const part of ['case', 'expected', 'got', 'slip', 'transcript', 'trace'])
      expect(check[part], part).not.toHaveLength(0);
    expect(check.typed.length > 0).toBe(rule !== 'on the menu');
  });
}

const starterFails = {
  menu: 'text',
  faces: 'bowl die',
  draw: 'draw',
  load: 'asks',
  reset: 'on the menu',
  'run-out': 'every face',
  order: 'order',
  save: 'on the menu',
  referral: 'offered',
};

describe.each(names)('cricket-%s', (name) => {
  const others = names.filter((other) => other !== name);

  it('has the model answer that these tests combine', () => {
    expect(exerciseOf(`cricket-${name}`).answer).toBe(edited(skeleton, answers[name]));
  });

  itFails('the starter', name, starterFails[name], []);
  itFails(
    'the other eight answers',
    name,
    starterFails[name],
    others.flatMap((other) => answers[other]),
  );
  itPasses('the answer', name, answers[name]);
  itPasses('all nine answers', name, allNine);
  for (const other of others)
    itPasses(`the answer with ${other}`, name, [...answers[other], ...answers[name]]);
  for (const [title, edits] of Object.entries(right[name])) itPasses(`"${title}"`, name, edits);
  for (const [title, [rule, ...edits]] of Object.entries(wrong[name]))
    itFails(`"${title}"`, name, rule, edits);
});

describe('the evidence of a fail', () => {
  const printedIn = ({ trace }) => trace.map(({ printed }) => printed).join('\n');

  const noDraw = marking('draw', []);
  it('ends with the game that went wrong, and starts at its last throw', () => {
    const check = firstFail(noDraw());
    expect(check.typed.map(({ reply }) => reply).join(' ')).toBe('2 Asha Femi 4 5 3 2 2 5 2');
    expect(check.transcript).toMatch(/^\[…]\nWhich face of the Appeal Die\? 2\n/);
    expect(printedIn(check)).toContain('Asha scored 4 and Femi scored 4');
  });

  const noReset = marking('reset', entry(6, 'Reset', 'print("All gone")'));
  it('traces the reset that a wrong table follows', () => {
    expect(printedIn(firstFail(noReset()))).toMatch(/^Your choice:\s+All gone/);
  });

  const [, ...oneChance] = wrong.menu['one second chance'];
  const secondMistake = marking('menu', oneChance);
  it('names each mistake of a row, and leaves the game before it out of the trace', () => {
    const check = firstFail(secondMistake());
    expect(check.case).toBe('Type "hello" at the menu. Type "1.5" at the menu.');
    expect(printedIn(check)).not.toContain('wins');
  });
});

describe('the classic game', () => {
  // Every exercise judges it in the same way, so one exercise stands for all.
  for (const [name, styles] of Object.entries(right))
    for (const [title, edits] of name === 'draw' ? [] : Object.entries(styles))
      itPasses(`a draw beside "${title}"`, 'draw', [...answers.draw, ...edits]);

  // Between them, these two read every kind of prompt and both kinds of dice.
  for (const name of ['menu', 'referral'])
    for (const [title, edits] of Object.entries(restyled))
      itPasses(`all nine at ${name}, with "${title}"`, name, [...allNine, ...edits]);

  for (const [title, edits] of Object.entries(spoilt))
    itFails(`"${title}"`, 'draw', 'game', [...allNine, ...edits]);

  for (const [title, [reason, ...edits]] of Object.entries(unclear)) {
    const marked = marking('draw', [...answers.draw, ...edits]);
    it(`is unsure of "${title}", and says why`, () => {
      expect(marked()).toMatchObject({ verdict: 'unsure', summary: expect.stringContaining(reason) });
    });
  }
});
