import { mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withDecisions, withRuling } from '../../machines/classroom/decisions.ts';
import { scoreOf } from '../../source/classroom/reports/summary.ts';
import { addRulings, readDecisions } from '../../source/storage/decisions.ts';
import { FileBusy } from '../../source/storage/file-error.ts';
import { scratch } from '../support/scratch.ts';

const origin = (work, digest, names = ['Asha Khan']) => ({ names, work, digest });
const resultOf = (...parts) => ({ task: 'dice', verdict: 'unsure', origin: origin(...parts) });
const ruling = (change, work = '/a', digest = 'one') => ({
  task: 'dice',
  ...origin(work, digest),
  ...change,
});
const decided = (rulings, ...results) =>
  withDecisions(results, rulings.reduce(withRuling, [])).map(({ decision }) => decision);
const passed = { verdict: 'pass', comment: '', isLapsed: false };
const pass = ruling({ verdict: 'pass' });

describe('a decision', () => {
  it('follows the program to another path, and to the name on a class list', () => {
    expect(decided([pass], resultOf('/new', 'one', ['Khan, Asha', 'ASHA KHAN']))).toEqual([passed]);
  });

  it("never reaches another pupil's program, or another task", () => {
    const others = [resultOf('/b', 'one', ['Ben']), { ...resultOf('/a', 'one'), task: 'encounter' }];
    expect(decided([pass], ...others)).toEqual([undefined, undefined]);
  });

  it('lapses when the program changes, until it is dismissed', () => {
    expect(decided([pass], resultOf('/a', 'two'))).toEqual([{ ...passed, isLapsed: true }]);
    expect(decided([pass, ruling({ verdict: null }, '/a', 'two')], resultOf('/a', 'two'))).toEqual([
      undefined,
    ]);
  });

  it.each([
    ['with a different program', resultOf('/a', 'one'), resultOf('/b', 'two'), passed],
    ['with the same program', resultOf('/a', 'one'), resultOf('/b', 'one'), passed],
    ['in a new download', resultOf('/c', 'one'), resultOf('/d', 'two'), passed],
    ['once it has lapsed', resultOf('/a', 'three'), resultOf('/b', 'two'), { ...passed, isLapsed: true }],
  ])('does not reach a namesake %s', (_, own, namesake, decision) => {
    expect(decided([pass], own, namesake)).toEqual([decision, undefined]);
  });

  it('has a verdict and a comment that are taken back apart', () => {
    const both = [pass, ruling({ comment: 'Good.' })];
    const afterwards = (change) => decided([...both, ruling(change)], resultOf('/a', 'one'))[0];
    expect(afterwards({ comment: '' })).toEqual(passed);
    expect(afterwards({ verdict: null })).toEqual({ comment: 'Good.', isLapsed: false });
  });
});

describe('the file of decisions', () => {
  it("keeps both windows' changes, and waits for the other's lock", () => {
    const path = scratch().path('data/decisions.json');
    addRulings(path, [pass]);
    addRulings(path, [ruling({ comment: 'Good.' })]);
    mkdirSync(`${path}.lock`);
    expect(() => addRulings(path, [ruling({ verdict: 'fail' })])).toThrow(FileBusy);
    expect(readDecisions(path)).toEqual([{ ...pass, comment: 'Good.' }]);
  });

  it.each([
    ['{"version":1,"deci', 'is damaged'],
    ['{"version":2}', 'newer version'],
  ])('is left alone if it is %s', (text, cause) => {
    const folder = scratch({ 'decisions.json': text });
    expect(() => addRulings(folder.path('decisions.json'), [pass])).toThrow(cause);
    expect(folder.read('decisions.json')).toBe(text);
  });
});

it("a teacher's fail settles the rules that were in doubt, and no others", () => {
  const checks = [
    { verdict: 'pass', judged: true },
    { verdict: 'unsure', judged: true },
    { verdict: 'unsure', judged: false },
  ];
  expect(scoreOf({ checks })).toBe('1 of 1 judged');
  expect(scoreOf({ checks, decision: { verdict: 'fail', isLapsed: false } })).toBe('1 of 2 judged');
});

describe('check', () => {
  const sample = readFileSync('test/fixtures/v4/decisions.json');
  const photo = { 'data/decisions.json': sample, '9B/Asha Khan.jpg': 'a photo' };

  it("gives the teacher's word in every report, as text, with the marker's beside it", () => {
    const folder = scratch(photo);
    const outs = ['--out', 'r.html', '--out', 'm.csv', '--feedback', 'pages'];
    const { status, stdout } = folder.run('check', 'dice', '9B', ...outs);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Good<\/b>\?\[2J.*Asha Khan +pass \(teacher\)/s),
    ]);
    expect(folder.read('m.csv')).toMatch(/jpg,pass,.*Teacher's verdict: pass \(the marker said unsure\)/);
    expect(folder.read('r.html')).toContain('pass (teacher)');
    expect(folder.read('pages/Asha Khan.html')).toContain('Your teacher passed it');
    for (const page of ['r.html', 'pages/Asha Khan.html']) expect(folder.read(page)).not.toContain('<b>Good');
    const [result] = folder.json('check', 'dice', '9B').results;
    expect(result).toMatchObject({ verdict: 'pass', markerVerdict: 'unsure', decision: { isLapsed: false } });
  });

  it('keeps a decision through new line ends, and drops it for another photo', () => {
    const folder = scratch({
      ...photo,
      '9B/Asha Khan.jpg': 'another',
      '9B/Ben Ode.java': 'class Dice {\r\n}\r\n',
    });
    const { status, stdout } = folder.run('check', 'dice', '9B', '--json');
    expect(status).toBe(3);
    expect(JSON.parse(stdout).results).toMatchObject([
      { verdict: 'unsure', decision: { verdict: 'pass', isLapsed: true } },
      { verdict: 'fail', markerVerdict: 'unsure' },
    ]);
  });

  it('still marks if the file is damaged, and says so', () => {
    const folder = scratch({ ...photo, 'data/decisions.json': '{' });
    const { status, stdout, stderr } = folder.run('check', 'dice', '9B');
    expect([status, stderr]).toEqual([1, expect.stringContaining('decisions.json: is damaged')]);
    expect(stdout).toMatch(/Asha Khan +unsure.*Your decisions are left out/s);
  });

  it('marks a course, and opens its report with the grid', () => {
    const workshop = (pupil, name) => `9B/${pupil}/dice-workshop/${name}/${name}.py`;
    const folder = scratch({
      [workshop('Asha Khan', 'learn-print')]: readFileSync('source/course/learn-print/answer.py'),
      [workshop('Ben Ode', 'learn-variables')]: 'oops',
    });
    const { status, stdout } = folder.run('check', 'course', '9B', '--out', 'r.html', '--out', 'm.csv');
    expect(status).toBe(3);
    expect(stdout).toMatch(/Asha Khan [✓+][·.]{5} .*\nBen Ode +[·.][×x][·.]{4} /);
    expect(folder.read('r.html').match(/<h2>[^<]*/)[0]).toBe('<h2>The grid');
    expect(folder.read('m.csv')).toMatch(
      /^Asha Khan,pass,\d+,not attempted,.*\r\nBen Ode,not attempted,,fail,/m,
    );
  });
});
