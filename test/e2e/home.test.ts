import { expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { back, openApp, startApp } from './app.ts';

it('Home has four groups, and its arrows pass from one to the next', async () => {
  const app = await openApp(scratch());
  await app.see(
    /Exam games ╭ ❯ d +Dice Cricket.*Roll a die.*Create characters.*╰ +e +Encounter/s,
    /Our games ╭ +m +Limited-overs match.*The Gauntlet.*Today's run.*╰ +u +The Pavilion Cup/s,
    /Lessons ╭ +w +Workshop.*╰ +l +Classroom/s,
    /More ╭ +s +Resume or replay.*Records.*Settings.*╰ +q +Quit/s,
  );
  await app.press(key.down.repeat(4), 'Our games ╭ ❯ m');
  await app.press('\r', '› Limited-overs match');
});

it('each game is one key from Home', async () => {
  const app = await openApp(scratch());
  const titles = [
    'Dice Cricket',
    'Limited-overs match',
    'Roll a die',
    'Create characters',
    'Encounter',
    'The Gauntlet',
  ];
  for (const [place, title] of titles.entries()) {
    await app.press('dmoneg'[place], `› ${title}`);
    await app.press(back(1), 'Exam games');
  }
});

it('Home scrolls in the smallest window, in ASCII', async () => {
  const app = startApp(scratch(), ['--ascii'], { columns: 50, rows: 16 });
  await app.see(/Exam games . > d/, 'v 4 below');
  expect(await app.press(key.end, '> q  Quit', /More . +s +Resume/, '^ 4 above')).toMatch(/^[\n -~]+$/);
});
