import { execFileSync } from 'node:child_process';
import { existsSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { exerciseOf } from '../support/course.ts';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { answers, openApp, startApp } from './app.ts';
import { strayRows } from './frames.ts';

const [first, second] = ['dice-faces', 'dice-again'].map(exerciseOf);
const course = [first, second];
/** The bug hunts come first in this course, as a teacher may put them. */
const bugHunts = {
  'course/course.yaml': 'units:\n  - title: Bugs\n    exercises: [dice-faces, dice-again]\n',
};
const { starter, answer, fileName } = first;
const file = `work/${first.name}/${fileName}`;

const childrenOf = (app) =>
  execFileSync('ps', ['-eo', 'pid=,ppid='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([pid, parent]) => (parent === app.child.pid ? [pid] : []));

async function learn(files = {}, args = [], window = {}) {
  const folder = scratch({ ...bugHunts, ...files });
  const app = startApp(folder, ['learn', 'work', '--course', 'course', ...args], window);
  await app.see(first.title);
  return { app, folder };
}

it('learn needs a terminal and a folder', () => {
  const folder = scratch({ 'notes.txt': '' });
  expect(folder.run('learn')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs a terminal'),
  });
  expect(folder.run('learn', 'notes.txt').stderr).toContain('notes.txt is a file');
  expect(folder.list()).toEqual(['notes.txt']);
});

it('takes a pupil from the brief, through a crash and the hints, to the next exercise', async () => {
  const { app, folder } = await learn();
  await app.see(/❯ +1 /, `0 of ${course.length}`);
  expect(existsSync(folder.path('work'))).toBe(false);
  await app.press('\r', 'Start here', 'The brief', folder.path(file), '✓ Runs');
  expect(folder.read(file)).toBe(starter);

  folder.write(file, `prnt("hello")\n${starter}`);
  await app.see('save 1', 'Fix this first', 'crashes at line 1');
  folder.write('work/new', `${starter}# I have had a look.\n`);
  renameSync(folder.path('work/new'), folder.path(file));
  await app.see('save 2', 'Make this true next');
  await app.press('h', 'Hint 1 of 3: the test', 'Wanted');
  await app.press('h', 'Hint 2 of 3: look at line', '►');
  await app.press('h', 'Hint 3 of 3: the idea');

  // This save has the same size and time as the one before it.
  const size = starter.length + answer.length;
  const save = (text) => {
    folder.write(file, `${text.padEnd(size, '#')}\n`);
    utimesSync(folder.path(file), 1e9, 1e9);
    return statSync(folder.path(file)).size;
  };
  const before = save(starter);
  await app.see('save 3', 'Hint 3 of 3');
  expect(save(answer)).toBe(before);
  await app.see('Every rule holds', `1 of ${course.length}`);
  await app.press('\r', 'Start here', `Exercise 2 of ${course.length}`, second.name);
  await app.press(key.esc, /✓ +1 /, /❯ +2 /);
  expect(strayRows(app.output, 80, 24)).toEqual([]);
  await app.press(`${key.esc}`);
  await app.press(key.up, /❯ ✓ +1 /);
});

it('goes on after an endless loop, a dead Python and a deleted folder, and keeps old work', async () => {
  const { app, folder } = await learn({ [file]: answer });
  await app.see(/✓ +1 /, /❯ +2 /);
  await app.press(`${key.home}\r`, 'Every rule holds');

  folder.write(file, 'while True:\n    pass\n');
  await app.see('marking…');
  await app.press('?', '─ Help ─');
  folder.write(file, 'print(1 / 0)\n');
  await app.press('?', 'save 2', 'crashes at line 1');

  process.kill(childrenOf(app)[0], 'SIGKILL');
  folder.write(file, answer);
  await app.see('save 3', 'Every rule holds');

  const [python] = childrenOf(app);
  // A stopped Python cannot finish the next job before it is killed.
  process.kill(python, 'SIGSTOP');
  folder.write(file, `${answer}# Again.\n`);
  await app.see('marking…');
  process.kill(python, 'SIGKILL');
  await app.see('save 4', 'Every rule holds');

  await app.press('r', 'Your old one will be kept');
  await app.press('y', 'Start here', 'old-1');
  expect([folder.read(file), folder.read(`work/${first.name}/old-1/${fileName}`)]).toEqual([
    starter,
    `${answer}# Again.\n`,
  ]);

  rmSync(folder.path('work'), { recursive: true });
  await app.see('Your file is not there');
  await app.press('r', 'Start here');
  expect(folder.read(file)).toBe(starter);
});

const duel = `import random
name = input("Name? ")
print("\\x1b]0;title\\x07\\x9b2J\\x1b[31mHello", name)
while input("Go? ") == "y":
    print("Tie" if random.randint(1, 6) == random.randint(1, 6) else "No tie")
open("${fileName}", "w").write("# lost")
while name == "Loop":
    pass
`;

it('Try it takes typed input and chosen faces, in a small ASCII window, and changes no file', async () => {
  const folder = scratch({ ...bugHunts, [`data/workshop/${first.name}/${fileName}`]: duel });
  const app = await openApp(folder, ['--ascii', '--course', 'course'], { columns: 50, rows: 16 });
  await app.press('w', first.title);
  await app.press('\r', 'Not sure yet');
  await app.press('t2', 'Name?');
  await app.press(answers('Asha', 'y'), 'Hello Asha', 'It throws a d6');
  await app.press(answers('7'), 'a whole number from 1 to 6');
  await app.press(answers('3', '3'), /\[d6: 3\][^[]*\[d6: 3\]\W*Tie/);
  await app.press(`\t${answers('y', 'n')}`, 'random dice', '# lost', 'The program has ended.');
  expect(folder.read(`data/workshop/${first.name}/${fileName}`)).toBe(duel);
  await app.press(`r${answers('Loop', 'n')}`, 'stopped after running for 2 seconds');
  await app.press(`r${answers('Loop')}`, 'Go?');
  await app.press(answers('n'), 'running');
  await app.press(key.esc, 'run again');
  await app.press(key.esc, 'The brief');
  for (const control of ['\x1b]', '\x07', '\x9b']) expect(app.output).not.toContain(control);
  expect(app.screen).toMatch(/^[ -~\n]+$/);
  expect(strayRows(app.output, 50, 16)).toEqual([]);

  await app.press(key.esc, 'Unit 1');
  await app.press(key.esc, 'Dice Cricket');
  await vi.waitFor(() => expect(childrenOf(app)).toEqual([]), 30_000);
});

it('tells a screen reader the list, the brief, each verdict, the hints and a run', async () => {
  const { app, folder } = await learn({}, ['--screen-reader'], { columns: 250 });
  await app.see(`1. ${first.title}, not started (marked)`);
  await app.press('\r', 'The brief.', `Your file: ${folder.path(file)}`, 'Start here.');
  await app.press('hh', 'Hint 1 of 3', 'Wanted: ', 'Hint 2 of 3', /Line \d+: /);
  await app.press('i', 'Runs holds', 'Exercises done');
  folder.write(file, answer);
  await app.see(/Marked save 1: (\d) of \1 rules hold/, 'Every rule holds.');
  await app.press('t2', 'Enter answer');
  await app.press('12\r11\r', 'It throws a d12', '[d12: 11]', 'score 11');
});

it('a lesson runs its example, lends the terminal to an editor, and keeps a test', async () => {
  const lesson = exerciseOf('learn-print');
  const folder = scratch({
    'answer.py': lesson.answer,
    'editor.sh': 'echo "Editing $1"; read reply; [ "$reply" = save ] && cp answer.py "$1"',
  });
  const app = startApp(folder, ['learn', 'work'], { env: { VISUAL: '', EDITOR: 'sh editor.sh' } });
  await app.see('Unit 1: First steps');
  await app.press('\r', 'Start here');
  await app.press('e', 'print("Snakes and ladders")', 'Squares: 100');
  await app.press(key.esc, 'The brief');
  await app.press('hhh', 'Hint 3 of 3: nearly the answer');
  await app.press('o', 'Editing ');
  await app.press('save\r', 'Every rule holds');
  await app.press('t1', 'The program has ended.');
  await app.press('k2', 'Expected');
  await app.press('=42\r', 'Kept as test 1 in learn-print-tests.csv');
  expect(folder.read('work/learn-print/learn-print-tests.csv')).toContain(
    "1,boundary,'=42,,,Cricket news | Howzat | Not out | Runs: 42",
  );
  folder.run('check', 'learn-print', 'work', '--feedback', 'pages');
  expect(folder.read('pages/work.html')).toMatch(/Your test table.*<td>boundary<\/td><td>=42</s);
});

it('offers to start a Dice Cricket exercise from the last one that passed', async () => {
  const { answer: draw } = exerciseOf('cricket-draw');
  const folder = scratch({
    'course/course.yaml': 'units:\n  - title: Cricket\n    exercises: [cricket-draw, cricket-reset]\n',
    'work/cricket-draw/cricket.py': draw,
  });
  const app = startApp(folder, ['learn', 'work', '--course', 'course']);
  await app.see(/✓ +1 /, /❯ +2 /);
  await app.press('\r', 'Press c to go on');
  await app.press('c', 'Your file now has your program');
  expect(folder.read('work/cricket-reset/cricket.py').trimEnd()).toBe(draw.trimEnd());
});
