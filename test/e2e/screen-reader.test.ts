import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { into, openApp } from './app.ts';

const listen = (folder = scratch()) => openApp(folder, ['--screen-reader', '--seed', '7'], { columns: 250 });
const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();

describe('--screen-reader', () => {
  it.each([
    [
      'cricket',
      `${into.realCricket}4onol6ob`,
      ['cricket', 'Asha', 'Ben', '--rolls', '4 out not-out out lbw 6 out bowled'],
      /^\w+, ball/,
    ],
    [
      'a match',
      `${into.realShootOut}4olob${key.right}6`,
      ['match', 'Asha', 'Ben', '--overs', '1', '--wickets', '2', '--rolls', '4 out lbw out bowled slog:6'],
      /^\w+, ball/,
    ],
    [
      'characters',
      'n1Asha\rBen\r    ',
      ['characters', 'Asha', 'Ben', '--seed', '7'],
      /^\w+, (strength|skill):/,
    ],
    [
      'an encounter',
      `${into.encounter('20/12', '3/2')}3321`,
      ['encounter', 'Asha:20/12', 'Ben:3/2', '--rolls', '3 3 2 1'],
      /^Round \d/,
    ],
    ['the roller', 'o   ', ['roll', '6', '--times', '3', '--seed', '7'], /sided dice thrown/],
  ])(
    "plays %s with the same keys, and announces each roll once, in the words of the command's trace",
    async (_, keys, words, roll) => {
      const folder = scratch();
      const { rolls } = folder.json(...words);
      const app = await listen(folder);
      await app.press(`${keys}q`);
      await app.exited;
      const announcements = app.output.split('\r\n').filter((line) => roll.test(line));
      expect(announcements).toHaveLength(rolls.split(',').length);
      expect(squeezed(folder.run(...words).stdout)).toContain(announcements.join(' '));
      expect(app.output).not.toMatch(/[^\P{Cc}\r\n]|\r(?!\n)|[│╭█]/u);
    },
  );

  it('reads menus, fields, refusals, undo, the scoreboard, the statechart and the help', async () => {
    const app = await listen();
    await app.see('Exam games:\nd  Dice Cricket (marked)', 'Keys: Up/Down move');
    await app.press(key.down, 'Roll a die. Throw a 4');
    await app.press('d2', 'Player one?');
    await app.press('a,b\r', 'A name cannot contain ,');
    await app.press(
      `${key.backspace.repeat(2)}\rBen\r`,
      'a bats first, then Ben.',
      'Keys: 0 1 2 4 6 o face',
      '3 is 0, key 0;',
    );
    await app.press('46u', 'Back to: a, ball 1');
    await app.press('7', 'No such face');
    await app.press('i', 'a 4 (1)', 'draw 2%', '1 Sachin 45');
    await app.press(
      'so',
      'BALL [isOut] → appeal',
      'bowling (now)',
      'Last transition: bowling BALL → appeal',
      'Roll: Appeal Die.',
    );
    expect(await app.press('?', 'Player two bats until out')).toContain('Dice Cricket, real dice.');
  });

  it('says nothing but ASCII under --ascii', async () => {
    const app = await openApp(scratch(), ['--screen-reader', '--ascii']);
    await app.press(`${into.realCharacters}11\r4is`, '11 / 4 = 2.75', 'D12 -> divisor');
    expect(app.output).not.toMatch(/[^\p{ASCII}]/u);
  });

  it('says who entered the top scores, and where a resumed game stands', async () => {
    const folder = scratch();
    const app = await listen(folder);
    await app.press(`${into.realCricket}6ol`, 'Ben needs 7 to win');
    await app.press(`${key.esc}${key.esc}${into.saves}`, 'Asha v Ben, unfinished');
    await app.press('\r', 'Going on from: Asha, ball 2');
    expect(await app.press('ob', 'Asha will enter the top scores')).toContain('Asha wins by 6 runs');
  });
});
