import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch, shippedScores } from '../support/scratch.ts';
import { into, openApp, panelText } from './app.ts';

describe('a limited-overs match', () => {
  it('starts from the defaults with Enter alone', async () => {
    const app = await openApp(scratch(), ['--seed', '1']);
    const screen = await app.press('2\r\r\r\r\r', 'won the toss and bats first', '30 balls');
    expect(screen).toMatch(/Computer +\d+\/\d/);
  });

  it('is played by two with real dice, scored as cricket is, and reviewed', async () => {
    const folder = scratch({ 'HiScores.txt': shippedScores });
    const app = await openApp(folder);
    await app.press(
      into.realShootOut,
      '❯ Bat',
      '0 0 0 1 1 2   0 1 2 4 6 OUT   4 4 6 6 OUT OUT',
      /Asha .* 49%/,
    );
    await app.press('h', '48.72% best');
    await app.press(key.right, '❯ Slog', /1 4 +4 +4/, /3 5 +OUT +o/);
    await app.press('0', 'No such face on the Slog');
    await app.press(
      `6ol${key.left}${key.left}211`,
      /Asha +10\/1 \(0.5\)/,
      /This over +6 W 2 1 1/,
      /Run rate +12.00/,
      '1-6',
    );
    await app.press(`${key.right}o`, 'Appeal against Asha');
    await app.press('n', 'Innings break', /Target +11/, 'needs 11 from 6 balls', /Required rate +11.00/);
    const screen = await app.press('66', 'Ben wins by 2 wickets', /Chance to win +\S+ Asha/);
    expect(panelText(screen)).toMatch(
      /Ben 12\/0 \(0.2\) Asha: \d poor shots cost [\d.]+% in chance ball 0.\d: Block, not/,
    );
    await app.press('u', 'needs 5 from 5 balls');
    await app.press('6r', 'Ben batting', 'Ben bats first');
    expect(folder.read('HiScores.txt')).toBe(shippedScores);
  });

  it('lets the computer bat by itself, and a key skip ahead, to the innings that the command plays', async () => {
    const folder = scratch();
    const [{ runs, wickets }] = folder.json('match', '--seed', '11').players;
    const app = await openApp(folder, ['--seed', '11']);
    await app.press('211Asha\r31', /Computer +\d+\/\d \((?!0\.[01])/);
    expect(await app.press(key.enter, 'Innings break')).toMatch(new RegExp(`Computer +${runs}/${wickets}`));
  });

  it("rolls the computer's dice even with real ones, and never undoes them", async () => {
    const app = await openApp(scratch(), ['--seed', '11']);
    await app.press('222Asha\r32\r', 'Innings break', 'seed 11');
    await app.press('0', 'u undo');
    await app.press('uu', 'Innings break', 'That key does nothing here');
  });

  it.each([
    ['21\r', 'Overs must be a whole number from 1 to 20'],
    ['20\r0\r', 'Wickets must be a whole number from 1 to'],
  ])('refuses a format out of range', async (keys, why) => {
    const app = await openApp(scratch());
    expect(panelText(await app.press(`24${keys}`, 'not "'))).toContain(why);
  });

  it('has room at 80×24 for the longest chase, and tells like names apart', async () => {
    const app = await openApp(scratch());
    await app.press(
      `233Alexandria Ray\rAlexandria Roy\r22${'6'.repeat(17)}${'ol'.repeat(10)}`,
      'Innings break',
      '%',
    );
    expect(app.screen).toContain('needs 103 from 120 balls');
    expect(app.screen).toMatch(/….*Ray [█░]+.*\n.*….*Roy [█░]+/);
  });

  it("offers the person's name again, and never the computer's", async () => {
    const app = await openApp(scratch());
    await app.press(`211Asha\r31${key.esc}213`, 'Enter keeps Asha');
    expect(await app.press('\r', '❯ Player two')).toContain('Left empty, it');
  });

  it('takes keys while the largest match is being solved', async () => {
    const app = await openApp(scratch());
    await app.press('233Asha\rBen\r224', /Asha +4\/0/, /Asha .* \d+%/);
    expect(app.output.indexOf('4/0 (0.1)')).toBeLessThan(app.output.search(/\d%/));
  });
});
