import { execFileSync } from 'node:child_process';
import { describe, expect, it, vi } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { isSoak } from '../support/soak.ts';
import { openApp, panelText } from './app.ts';

async function openClassroom(folder = scratch(), args = [], window = {}) {
  const app = await openApp(folder, ['--seed', '1', ...args], window);
  const [, digit] = /(\d) {2}Classroom/.exec(await app.see('Classroom'));
  await app.press(digit, 'Practise');
  return { app, digit };
}

const small = { columns: 50, rows: 16 };

describe('Practise', () => {
  it('asks, shows the working and keeps the streak, and has new questions at a second visit', async () => {
    const folder = scratch();
    const { app, digit } = await openClassroom(folder);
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
    expect(await app.press(`${digit}21`, 'Attributes: question 1')).not.toBe(first);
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
      await app.press('~/10B\r', /Asha +…/, /Cy\?\[2J +unsure/, 'Esc stop');
      await app.press(`${key.down}\r`, 'Ben has not been marked yet.');
      await app.see('3 programs: 1 pass, 1 fail, 1 unsure.', /Asha +pass/, /❯ Ben +fail/);
      const cases = await app.press('\r', 'Dice: fail', 'Transcript', /Runs +pass/);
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
    await app.press('\r', 'Rule 1 of 6. Runs: unsure.', 'Got: It is not a .py file');
  });
});
