import { execFileSync } from 'node:child_process';
import { mkdirSync, rmdirSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { isSoak } from '../support/soak.ts';
import { answers, into, openApp, panelText } from './app.ts';

async function openClassroom(folder = scratch(), args = [], window = {}) {
  const app = await openApp(folder, ['--seed', '1', ...args], window);
  await app.press(into.classroom, 'Practise');
  return { app };
}

const small = { columns: 50, rows: 16 };

describe('Practise', () => {
  it('asks, shows the working and keeps the streak, and has new questions at a second visit', async () => {
    const folder = scratch();
    const { app } = await openClassroom(folder);
    const first = await app.press('21', 'Attributes: question 1');
    await app.press('ten\r', 'must be a whole number');
    await app.press(
      `${key.backspace.repeat(3)}13\r`,
      'Right. Streak 1',
      '7 ÷ 2 = 3.5, down to 3; 10 + 3 = 13',
    );
    await app.press('\r', 'question 2, streak 1');
    await app.press('11\r', 'Not quite. Streak 0, best 1. 1 of 2 right.', 'Attribute: 10, not 11.');
    await app.press('?', 'Divide the d12 by the d4');
    await app.press(key.esc.repeat(4), 'Resume or replay');
    expect(await app.press(`${into.classroom}21`, 'Attributes: question 1')).not.toBe(first);
    expect(folder.list()).toEqual([]);
  });

  it('takes a number back, and scrolls the working, in a small ASCII window', async () => {
    const { app } = await openClassroom(scratch(), ['--ascii'], small);
    await app.press('22', 'Asha has strength 2 and skill 20.', "Ben's skill");
    await app.press(`5\r${key.esc}0\r9\r4\r27\r`, "Ben's skill: 28, not 27.", 'more below');
    expect(app.screen).not.toContain("Asha's strength:");
    expect(await app.press(key.end, '2 - 2 = 0', 'Asha is dead.')).toMatch(/^[ -~\n]+$/);
  });

  it('tells a screen reader the position, each thing to give, and the working', async () => {
    const { app } = await openClassroom(scratch(), ['--screen-reader'], { columns: 250 });
    await app.press('22', "Asha's throw: 2.", 'Ben has strength 12 and skill 27.', "Asha's strength?");
    await app.press(
      '0\r19\r14\r28\r',
      'Right.',
      'Skill modifier: 27 − 20 = 7; 7 ÷ 5 = 1.4, down to 1.',
      'Streak 1',
    );
    await app.press(`${key.esc}3`, 'The top scores: Ricky', "Asha's runs?");
  });
});

const roller = (highest) => `import random
while True:
    sides = int(input("Which die, 4, 6 or 12? "))
    if sides in (4, 6, 12):
        print(sides, "sided dice thrown, score", random.randint(1, ${highest}))
    if input("Again? (y/n) ") != "y":
        break
`;
const childrenOf = ({ child }) =>
  execFileSync('ps', ['-A', '-o', 'ppid='], { encoding: 'utf8' })
    .split('\n')
    .filter((parent) => Number(parent) === child.pid).length;

describe('Mark', () => {
  it.runIf(isSoak)(
    "fills the table with keys live, opens a pupil's cases, and fits a small window",
    async () => {
      const folder = scratch({
        '10B/Asha.py': roller('sides'),
        '10B/Ben.py': roller('sides - 1'),
        '10B/Cy\x1b[2J.java': '',
      });
      const { app } = await openClassroom(folder);
      await app.press('1110C\r', 'There is no file or folder "10C".');
      await app.press('~/10B\r', /Asha +…/, 'Cy?[2J', 'Esc stop');
      await app.press(`${key.down}\r`, 'Ben has not been marked yet.');
      await app.see('3 programs: 1 pass, 1 fail, 1 unsure.', /Asha +pass/, /❯ Ben +fail/);
      const cases = await app.press('\r', 'Dice: fail', 'Trace table', '[× Dice]');
      expect(panelText(cases)).toMatch(/Expected .* Got /);
      await app.press(key.left, 'Runs: pass', '4 sided dice thrown');
      app.resize(small.columns, small.rows);
      await app.see('Rule 1 of 6');
      await app.press(key.esc, /❯ Ben +fail/, '2 of 3');
    },
  );

  it('ends the marking when the table is left, or the app', async () => {
    const { app } = await openClassroom(scratch({ 'Asha.py': 'while True: pass' }));
    const untilChildren = (count) => vi.waitFor(() => expect(childrenOf(app)).toBe(count), 30_000);
    await app.press('11\r', 'Marking: 0 of 1');
    await untilChildren(1);
    await app.press(key.esc, 'Folder');
    await untilChildren(0);
    await app.press('\r', 'Marking: 0 of 1');
    await untilChildren(1);
    await app.press('q');
    expect(await app.exited).toMatchObject({ exitCode: 0 });
  });

  it('reads the table and the cases to a screen reader', async () => {
    const { app } = await openClassroom(scratch({ 'Asha.java': '' }), ['--screen-reader'], { columns: 250 });
    await app.press('11\r', 'Asha: unsure. It is not a .py file', '1 program: 0 pass, 0 fail, 1 unsure.');
    await app.press('\r', 'Dice roller, rule 1 of 6. Runs: unsure.');
    await app.press(
      `${key.esc}${key.esc}${key.backspace}\t`,
      'Nothing that is wanted here starts like that.',
    );
  });

  it('completes a path to a zip, marks every task, shows the line, and saves', async () => {
    const crashing =
      'import random # \x1b[2J\nsides = input("Which die? ")\nprint(random.randint(1, sides))\n';
    const zip = zipSync({
      'Asha/dice.py': Buffer.from(roller('sides')),
      'Ben/dice.py': Buffer.from(crashing),
    });
    const folder = scratch({
      'Year 10/10B.zip': Buffer.from(zip),
      'Year 11/notes.txt': '',
      'Year 10/10B-marked/markbook.csv': 'My own marks',
    });
    const saved = (name) => folder.path(`Year 10/10B-marked/${name}`);
    const { app } = await openClassroom(folder, ['--ascii']);
    await app.press('14y\t', 'Folder      Year 1_', 'Year 10/  Year 11/');
    await app.press('0\t\t', 'Year 10/10B_', '10B-marked/');
    await app.press('.\t\rs', 'can be saved once every program is marked');
    await app.see('2 programs: 1 pass, 1 fail', /Ben +fail +not attempted +not attempted/);

    const cases = await app.press(
      `${key.down}\r`,
      'It crashes at line 3',
      'dice.py, line 2',
      '> 2 sides = input(',
    );
    expect(cases).toMatch(/Trace table.*Line +sides.*2 +'\d+'/s);
    expect(cases).toMatch(/^[ -~\n]+$/);
    await app.press('\t', '> dice.py', '1 import random # ?[2J');
    await app.press('\t', '> The case', 'Transcript');

    mkdirSync(saved('report.html'));
    await app.press(`${key.esc}s\r`, 'report.html: cannot be written: it is a folder');
    rmdirSync(saved('report.html'));
    await app.press('\r', 'Saved.', './Year 10/10B-marked/feedback', 'markbook.old-1.csv');
    expect(folder.read('Year 10/10B-marked/markbook.old-1.csv')).toBe('My own marks');
    expect(folder.read('Year 10/10B-marked/markbook.csv')).toMatch(/Asha,pass.*\s+Ben,fail/);
    expect(folder.read('Year 10/10B-marked/feedback/Ben.html')).toContain('randint');
    await app.press('\r', /> Ben +fail/);
  });

  it("keeps up with a teacher's course, and takes the teacher's word", async () => {
    const fileOf = (pupil) => `9B/${pupil}/dice-workshop/dice-program/dice.py`;
    const folder = scratch({
      'year9/course.yaml': 'units:\n  - title: Dice\n    exercises: [learn-print, dice-program]\n',
      [fileOf('Ben Ode')]: roller('sides'),
      [fileOf('Cara Lewis')]: roller('sides').replace('    if input', '    else:\n        oops\n$&'),
    });
    const { app } = await openClassroom(folder, ['--course', 'year9', '--ascii']);
    await app.press(`15${answers('9B')}`, /> Ben Ode +\[\.\]\+/, /Cara Lewis +\. \?/, '0 stuck, 1 unsure');
    await app.press('n', 'Cara Lewis', 'The marker says unsure.');
    await app.press(`pc${answers('Well done')}`, "Teacher's verdict: pass", 'Well');
    await app.press('c, Cara', 'Well done, Cara');
    await app.press('\r', "Teacher's comment");
    await app.press(key.esc, /> Cara Lewis +\.\[P\]/, '0 unsure');

    folder.write(fileOf('Asha Khan'), roller('sides - 1'));
    folder.write(fileOf('Cara Lewis'), roller('sides'));
    await app.see(/Asha Khan +\. x/, /> Cara Lewis +\.\[!\]/, 'Needs help: 1', 'Commonest slip: 1 pupil');
    await app.press('h\rt1', 'Which die, 4, 6 or 12?');
    await app.press('4\r', '4 sided dice thrown');
    expect(folder.list('9B/Asha Khan/dice-workshop/dice-program')).toEqual(['dice.py']);
  });

  it('marks any one exercise', async () => {
    const { app } = await openClassroom(scratch({ '9B/Asha.py': 'oops', '9B/Ben.py': 'oops' }));
    await app.press('16', 'learn-print');
    await app.press(`\r${answers('9B')}`, 'Show it on the screen: 9B', '2 programs: 0 pass, 2 fail');
  });

  it('takes a class list, and says who has no work', async () => {
    const { app } = await openClassroom(scratch({ '10B/Asha.java': '', 'list.txt': 'Asha Khan\nBen Ode\n' }));
    await app.press(`11${answers('10B')}`, '1 program:');
    await app.press(`c${answers('none.txt')}`, 'none.txt: cannot be read: no such file');
    await app.press('\x15l\t\r', /Asha Khan +unsure/, '1 pupil with no work');
    await app.press('u', 'Ben Ode');
  });
});

describe('Worksheets', () => {
  it('writes the sheets that the command writes, and keeps the file that was there', async () => {
    const folder = scratch({ 'mine.html': '<p>My page' });
    const { app } = await openClassroom(folder);
    await app.press('3210\r', 'must be a whole number from 1 to 500');
    await app.press(`${key.backspace}2\r`, 'encounter-sheets-1.html');
    await app.press(answers('sheets.csv'), 'must end in .html');
    await app.press('\x15m\t\r', 'Wrote 2 sheets to ./mine.html, from seed 1.');
    expect(folder.read('mine.old-1.html')).toBe('<p>My page');
    folder.run('worksheet', 'encounter', '--pupils', '2', '--seed', '1', '--out', 'same.html');
    expect(folder.read('mine.html')).toBe(folder.read('same.html'));
    await app.press(`\r321\r${answers('mine.html')}`, 'Wrote 30 sheets to ./mine.html');
  });

  it('names the sheets from a class list, for a screen reader', async () => {
    const folder = scratch({ '10A.csv': '', '10B.csv': 'Name\nAsha\nBen\n' });
    const { app } = await openClassroom(folder, ['--screen-reader'], { columns: 250 });
    await app.press('312\t', 'Class list?', '10 has 2 matches: 10A.csv, 10B.csv.');
    await app.press('a\t\r', '10A.csv: has no names');
    await app.press('\x1510b\t\r', 'Enter keeps characters-sheets-1.html.');
    await app.press('\r', 'Saved.', 'Wrote 2 sheets');
    expect(folder.read('characters-sheets-1.html')).toContain('<bdi>Ben</bdi>');
  });
});
