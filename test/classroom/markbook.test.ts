import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { noWork } from '../../machines/classroom/hand-in.ts';
import { ocrTasks } from '../../machines/classroom/tasks/index.ts';
import { everyoneFile } from '../../source/classroom/reports/distinct-names.ts';
import { resultsSpreadsheet } from '../../source/classroom/reports/spreadsheet.ts';
import { resultsText } from '../../source/classroom/reports/text.ts';
import { saveReports } from '../../source/classroom/save-reports.ts';
import { markedClass } from '../../source/marker/check-programs.ts';
import { notAttempted } from '../../source/marker/hand-ins/results.ts';
import { marksFrom } from '../../source/marker/runs/result.ts';
import { scratch } from '../support/scratch.ts';

const [dice] = ocrTasks;
const handIns = ['10A/Asha.py', '10B/Asha.py'].map((path) => ({
  pupil: 'Asha',
  path,
  files: [],
  neighbours: [],
}));
const work = { ...noWork, handIns, missing: ['=Ben'], notes: [] };
const blanks = handIns.flatMap((handIn, index) =>
  ocrTasks.map((task) => ({ ...notAttempted(task, handIn), pupilNumber: index + 1 })),
);
const failed = {
  ...blanks[0],
  program: '10A/Asha.py',
  ...marksFrom(dice.rules, {
    runs: { verdict: 'pass' },
    dice: {
      verdict: 'fail',
      slip: '=It scores 0.\nLook again.',
      transcript: 'Sides? 6\nYou threw 0',
      file: 'Asha.py',
      line: 3,
      trace: [
        { file: 'Asha.py', line: 2, changed: { sides: '6' }, printed: 'Sides? ' },
        { file: 'Asha.py', line: 3, changed: { score: '0', name: '\x1b[2J' }, printed: '' },
        { file: 'Asha.py', line: 4, changed: { a: '1', rolls: '1'.repeat(99) }, printed: '' },
      ],
    },
  }),
};
const everyTask = markedClass(ocrTasks, work, blanks.with(0, failed));
const oneTask = markedClass([dice], work, [failed]);
const rowsOf = (csv: string) => parse(csv, { bom: true });

describe('the markbook', () => {
  it('has a row for each pupil, and no score that counts an untested rule against them', () => {
    const none = ['not attempted', ''];
    expect(rowsOf(resultsSpreadsheet(everyTask)).slice(1)).toEqual([
      [
        'Asha',
        'fail',
        '',
        ...none,
        ...none,
        '',
        "'=It scores 0. | Look again.",
        '',
        '',
        '10A/Asha.py',
        '1',
        '2',
        '',
      ],
      ['Asha', ...none, ...none, ...none, '', '', '', '', '10B/Asha.py', '0', '0', ''],
      ["'=Ben", 'missing', '', 'missing', '', 'missing', '', '', '', '', '', '', '', '', ''],
    ]);
  });

  it("keeps a single task's columns, with one line in each cell", () => {
    const [headings, row] = rowsOf(resultsSpreadsheet(oneTask));
    expect(headings.join()).toBe(
      'Pupil,Program,Verdict,Runs,Dice,Score shown,Die shown,Repeats,Other dice,Summary,Case,Expected,Got,Transcript,Teacher',
    );
    expect(row.at(-2)).toBe('Sides? 6 | You threw 0');
  });
});

describe('the text report', () => {
  it("gives a fail's place and trace, and says which rules were not judged", () => {
    const text = resultsText(oneTask, true).join('\n');
    expect(text).toContain('runs: pass, dice: fail, score shown: not judged');
    expect(text).toMatch(/4 +a = 1\n +rolls = 1{23}…\n/);
    expect(text).toMatch(/Where +Asha\.py, line 3/);
    expect(text).toMatch(
      /Line +Changed +Printed\n +2 +sides = 6 +Sides\?\n +> +3 +score = 0, name = \?\[2J\n/,
    );
  });

  it('has a column and a tally for each task', () => {
    const text = resultsText(everyTask, false).join('\n');
    expect(text).toMatch(/Asha +fail, 1 of 2 judged +not attempted +not attempted/);
    expect(text).toContain('Dice roller, 1 program: 0 pass, 1 fail, 0 unsure, and 1 not attempted.');
  });
});

it('leaves the old report, and no part of a new one, when the writing is stopped', async () => {
  const folder = scratch({ 'report.html': 'old' });
  const stop = new AbortController();
  // Only the report reads a result's code.
  const stopping = {
    ...failed,
    get code() {
      stop.abort();
      return [];
    },
  };
  const saved = await saveReports(
    { ...oneTask, results: [stopping] },
    { files: [folder.path('marks.csv'), folder.path('report.html')], feedback: folder.path('pages') },
    { dataDir: folder.path('data'), signal: stop.signal },
  );
  expect(saved).toEqual({ written: [folder.path('marks.csv')], failures: [], movedAside: [] });
  expect([folder.read('report.html'), folder.list()]).toEqual(['old', ['marks.csv', 'report.html']]);
});

// No pupil here has a program that can be run, so Python is never started.
describe('pavilion check all', () => {
  const classroom = (files = {}) =>
    scratch({ 'class/Asha Khan.java': '', 'class/Ben Cole.java': '', ...files });

  it('writes every file, and takes none of them for a pupil the next time', () => {
    const { run, list, read } = classroom();
    const words =
      'check all class --out class/m.csv --out r.html --out ./r.html --feedback class/To/Hand back';
    const call = () => run(...words.split(/ (?!back)/), '--json');
    const [first, second] = [call(), call()].map(({ stdout }) => JSON.parse(stdout));
    expect(first.results.map(({ task }) => task).slice(0, 3)).toEqual(['dice', 'characters', 'encounter']);
    expect([second.task, second.results]).toEqual(['all', first.results]);
    expect(second.unused.map(({ path }) => path)).toEqual(['class/m.csv']);
    expect(list('class/To/Hand back')).toEqual(expect.arrayContaining(['Asha Khan.html', 'Ben Cole.html']));
    expect([read('class/m.csv'), read('r.html')]).toEqual([
      expect.stringContaining('Ben Cole,unsure'),
      expect.stringContaining('Ben Cole'),
    ]);
  });

  it('does not count a task that was not attempted as a pass', () => {
    const { status, stdout } = scratch({ 'Asha/notes.txt': 'Sorry' }).run(
      'check',
      'all',
      'Asha',
      '--one-pupil',
    );
    expect([status, stdout]).toEqual([3, expect.stringMatching(/Asha( +not attempted){3}/)]);
  });

  it.each([
    [['--feedback', 'a.txt'], '"a.txt" is a file'],
    [['--feedback', 'a.txt/pages'], 'a.txt" is a file'],
    [['--feedback', 'class'], 'Asha Khan.html is one of the files that this command reads. Give --feedback'],
    [['--feedback', '.', '--out', 'Ben Cole.html'], '--feedback would write Ben Cole.html too'],
    [['--out', 'Characters.csv', '--out', 'marks.csv'], 'is the roster'],
  ])('refuses %j before any work', (words, message) => {
    const { run, list, read } = classroom({ 'a.txt': '', 'class/Asha Khan.html': '<p>My work</p>' });
    const { status, stdout, stderr } = run('check', 'all', 'class', ...words);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
    expect([list(), read('class/Asha Khan.html')]).toEqual([['a.txt', 'class'], '<p>My work</p>']);
  });
});

it.each([
  ['check dice class', 'csv'],
  ['worksheet cricket', 'html'],
  ['records', 'csv'],
])('"%s" writes each --out, though one of them fails', (words, kind) => {
  const { run, read } = scratch({ 'class/finn.java': '' });
  // The name is allowed, but leaves no room for the ending of its temporary file.
  const names = ['first', 'x'.repeat(250), 'last'].map((name) => `${name}.${kind}`);
  const { status, stderr } = run(...words.split(' '), ...names.flatMap((name) => ['--out', name]));
  expect([status, stderr]).toEqual([1, expect.stringContaining('It was not written, but others were.')]);
  expect(read(names[2])).toBe(read(names[0]));
});

it('moves aside whatever it would replace, and says where it went', () => {
  const folder = scratch({
    '10A/Asha.txt': 'print(',
    '10B/Ben.txt': 'print(',
    'marks.csv': 'My own marks',
    'marks.old-1.csv': 'Last term',
    'pages/Seating plan.html': 'Mine',
  });
  const check = (path, ...more) =>
    folder.run('check', 'dice', path, '--out', 'marks.csv', '--feedback', 'pages', ...more);
  expect(check('10A').stdout).toContain('The earlier ./marks.csv is now ./marks.old-2.csv.');
  expect(check('10A').stdout).not.toContain('The earlier');
  expect(check('10B', '--json').stderr).toContain('The earlier pages in ./pages are now in ./pages.old-1.');
  expect(['marks.old-1.csv', 'marks.old-2.csv'].map(folder.read)).toEqual(['Last term', 'My own marks']);
  expect(folder.read('marks.old-3.csv')).toContain('Asha');
  expect(folder.list('pages')).toEqual(['Ben.html', 'Seating plan.html', everyoneFile].sort());
  expect(folder.list('pages.old-1')).toEqual(['Asha.html', everyoneFile].sort());
});
