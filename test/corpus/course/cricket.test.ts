import { beforeAll, describe, expect, it } from 'vitest';
import { createStream, drawFrom, indexBelow } from '../../../machines/dice/stream.ts';
import { exerciseOf } from '../../support/course.ts';
import { answers, edited, entry } from './cricket-answers.ts';
import * as plain from './cricket-attempts.ts';
import * as subtle from './cricket-subtle.ts';
import { markAtExercises } from './mark-jobs.ts';

const names = Object.keys(answers);
const { restyled, spoilt, unclear } = plain;
const merged = (one, other) =>
  Object.fromEntries(names.map((name) => [name, { ...one[name], ...other[name] }]));
const [right, wrong] = [merged(plain.right, subtle.right), merged(plain.wrong, subtle.wrong)];
const skeleton = exerciseOf('cricket-draw').starter;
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

const countingBalls = (shown) => [
  ['    while not out:\n', '    balls = 0\n    while not out:\n        balls += 1\n'],
  ['    return runs\n', `    print(${shown})\n    return runs\n`],
];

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
  for (const shown of ['"Balls faced:", balls', 'name, "faced", balls, "balls"'])
    itPasses(`the answer with the tour's count, as ${shown}`, name, [
      ...answers[name],
      ...countingBalls(shown),
    ]);
  for (const [title, edits] of Object.entries(right[name])) itPasses(`"${title}"`, name, edits);
  for (const [title, [rule, ...edits]] of Object.entries(wrong[name]))
    itFails(`"${title}"`, name, rule, edits);
});

/** A pupil who checks the menu's choice or a face must widen that check for a new entry or for RUN OUT. */
const widenings = [
  [['reset', 'save'], /"4", "9"/g, '"4", "5", "6", "9"'],
  [['reset', 'save'], /3, 4, 9/g, '3, 4, 5, 6, 9'],
  [['run-out'], /list\("1234"\)/g, 'list("12345")'],
  [['run-out'], /number\(1, 4\)/g, 'number(1, 5)'],
];

/** Adds some other exercises' answers to a program, in a random order and in random styles. */
function grown(name, edits, stream) {
  const others = names.filter((other) => other !== name);
  const done = drawFrom(others, 1 + indexBelow(others.length, stream), stream);
  let code = edited(skeleton, edits);
  const added = done.filter((other) =>
    drawFrom([answers[other], ...Object.values(right[other])], 3, stream).some((style) => {
      const fits = style.every(([from]) => code.split(from).length === 2);
      if (fits) code = edited(code, style);
      return fits;
    }),
  );
  // The menu exercise must refuse a spare number, so its check is widened only if both new entries are there.
  const needs = (causes) =>
    name === 'menu'
      ? causes.every((each) => added.includes(each))
      : causes.some((each) => each === name || added.includes(each));
  for (const [causes, from, to] of widenings) if (needs(causes)) code = code.replace(from, to);
  return { title: `with ${added.join(', ')}`, edits: [[skeleton, code]] };
}

describe.each(names)('cricket-%s in a program that has grown', (name) => {
  const stream = createStream(names.indexOf(name));
  for (const [style, edits] of drawFrom(Object.entries(right[name]), 3, stream)) {
    const program = grown(name, edits, stream);
    itPasses(`"${style}" ${program.title}`, name, program.edits);
  }
  for (const [style, [, ...edits]] of drawFrom(Object.entries(wrong[name]), 3, stream)) {
    const program = grown(name, edits, stream);
    const marked = marking(name, program.edits);
    it(`fails "${style}" ${program.title}`, () => expect(marked().verdict).toBe('fail'));
  }
});

describe('the evidence of a fail', () => {
  const printedIn = ({ trace }) => trace.map(({ printed }) => printed).join('\n');

  const noDraw = marking('draw', []);
  it('is shrunk to the shortest draw, with the whole game in the transcript', () => {
    const check = firstFail(noDraw());
    expect(check.typed.map(({ reply }) => reply).join(' ')).toBe('2 Asha Femi 5 3 5 3');
    expect(check.transcript).toMatch(/^\[…]\nYour choice: 2\n/);
    expect(printedIn(check)).toContain('Asha scored 0 and Femi scored 0');
  });

  const markingWrong = (name, title) => marking(name, wrong[name][title].slice(1));

  const leftOpen = markingWrong('save', 'the file is left open');
  it("shows a faulty save, and does not name the skeleton's loader", () => {
    const { line, file, slip, got, transcript } = firstFail(leftOpen());
    expect([file, line]).toEqual([null, null]);
    expect(`${slip} ${got}`).not.toMatch(/line \d|lines\[slot]/);
    expect(transcript).toContain('Your choice: 5');
  });

  const unchecked = marking('faces', []);
  it('names an unchanged line that the brief is about', () => {
    expect(skeleton.split('\n')[firstFail(unchecked()).line - 1]).toContain('BOWL_DIE[face - 1]');
  });

  const fromNought = markingWrong('run-out', 'a range from 0 to 5');
  it("says that a die's range is wrong", () => {
    expect(fromNought().summary).toContain('has 6 possible values, but the die should have 5 faces');
  });

  const partFull = markingWrong('load', 'only when the first slot is used');
  it('shrinks a random sitting to the choices and the scores that matter', () => {
    const [table, ...choices] = firstFail(partFull()).case.split('. ');
    expect(table.match(/an empty slot/g)).toHaveLength(3);
    expect(choices).toEqual(['Choose 3 to load', 'Choose 3 to load.']);
  });

  const noReset = marking('reset', entry(6, 'Reset', 'print("All gone")'));
  it('traces the reset that a wrong table follows', () => {
    expect(printedIn(firstFail(noReset()))).toMatch(/^Your choice:\s+All gone/);
  });

  const secondMistake = markingWrong('menu', 'one second chance');
  it('names each mistake of a row, and leaves the game before it out of the trace', () => {
    const check = firstFail(secondMistake());
    expect(check.case).toBe('Type "hello" at the menu. Type "1.5" at the menu.');
    expect(printedIn(check)).not.toContain('wins');
  });
});

describe('the classic game', () => {
  // Between them, these three read every kind of prompt, both kinds of dice and the file.
  for (const name of ['menu', 'referral', 'save'])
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
