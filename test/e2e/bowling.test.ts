import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { answers, into, openApp, panelText } from './app.ts';

const still = ['--no-animation', '--seed', '3'];
const table = /Yorker +k Spinner +l Bouncer.*d Block +.1 1 1 2 2 2.*g Slog +.0 0 0 X X X/s;

/** Asha bats first against Ben, with no handicap. */
const twoPeople = (dice: 1 | 2) => `${into.match}15${answers('Asha', 'Ben')}21${dice}`;
const styledScreen = ({ emulator: { buffer, rows, cols } }) =>
  Array.from({ length: rows * cols }, (_, nth) => {
    const cell = buffer.active.getLine(Math.floor(nth / cols)).getCell(nth % cols);
    return `${cell.getChars()}${cell.getFgColor()}${cell.isBold()}`;
  }).join('');

/** The help opens only once every key before it has been taken. */
async function settle(app, keys: string) {
  await app.press(`${keys}?`, '─ Help ─');
  return app.press('?', '? help', '%');
}

describe('a match with bowling', () => {
  it('is what Enter alone starts, against the rookie, whose habit is told only at the end', async () => {
    const folder = scratch();
    const app = await openApp(folder, still);
    await app.press(`${into.match}${'\r'.repeat(6)}`, table, /Computer b\w+ +● ready/);
    await app.press('fj'.repeat(18), 'Innings break');
    expect(app.output).not.toContain('repeats');
    const screen = await app.press(`\r${'fj'.repeat(18)}`, '─ Result ─', 'Choices');
    expect(panelText(screen)).toContain(
      "The rookie's habit: about half the time, it repeats its last choice.",
    );
    expect(screen.match(/runs +[·\dW?]/g)).toHaveLength(2);
  });

  it.each([
    ['batter', 'dfg', 'j', /Asha bats +● ready/],
    ['bowler', 'lkj', 'g', /Ben +bowls +● ready/],
  ])(
    'looks the same whatever the %s has chosen, and plays their last press',
    async (_, keys, reply, ready) => {
      const folder = scratch();
      const app = await openApp(folder, still);
      await app.press(`${twoPeople(1)}h`, /d +\d+% f +\d+% g +\d+%/);
      const looks = new Set();
      for (const each of keys) {
        expect(await settle(app, each)).toMatch(ready);
        looks.add(styledScreen(app));
      }
      expect(looks.size).toBe(1);
      await app.press(reply, 'Yorker beats Slog.', /Ben +Yo.*\n.*Asha +Sl/, table);
      expect(folder.json('replay').rolls).toMatch(/^yorker\/slog:(0|out)$/);
    },
  );

  it('with real dice, keeps a shown pair through a resume, and forgets a waiting choice', async () => {
    const folder = scratch();
    const first = await openApp(folder, still);
    await first.press(`${twoPeople(2)}lg6fj`, 'Roll the Yorker/Bat die.', /5 +OUT +o/, table, /Ben +Bo/);
    await first.press('q');
    await first.exited;
    const second = await openApp(folder, still);
    await second.press('\r', 'Roll the Yorker/Bat die.');
    await second.press('olk', /Asha +6\/1/, /Ben +bowls +● ready/);
    expect(folder.json('replay').rolls).toBe('bouncer/slog:6,yorker/bat:out,lbw');
    await second.press('u', 'Appeal against Asha');
    expect(await second.press('n', /Asha +6\/0/, 'choosing')).not.toContain('ready');
  });

  it('shows the chance of each handicap at the set-up', async () => {
    const folder = scratch();
    const shown = (handicap: string) =>
      `Ben ${Math.round(100 - 100 * folder.json('odds', 'match', '--bowling', '--handicap', handicap).first)}%`;
    const app = await openApp(folder, still);
    await app.press(`${into.match}15${answers('Asha', 'Ben')}2`, 'Asha 49%, Ben 51%');
    await app.press('3', '1 more: 3 wickets against 2', shown('second:1'));
    await app.press(key.down, shown('second:2'));
    await app.press('\r1', 'Asha has 2 wickets, and Ben has 4.');
  });

  it('tells a screen reader who is ready, and the choices only with the throw', async () => {
    const app = await openApp(scratch(), [...still, '--screen-reader'], { columns: 200, rows: 200 });
    await app.press(twoPeople(1), 'Yorker beats Slog: 0 0 0 OUT OUT OUT.', 'Ben to bowl.');
    const before = app.output.length;
    await app.press('l', 'Ben is ready.');
    expect(app.output.slice(before)).not.toMatch(/Bouncer|Yorker|Spinner/);
    await app.press('g', 'Bouncer/Slog shows');
  });

  it('keeps the table, the players and the pairs in the smallest window', async () => {
    const app = await openApp(scratch(), still, { columns: 50, rows: 16 });
    await app.press(`${twoPeople(1)}lgd`, table, /Asha bats +● ready/, /Ben +Bo.*\n.*Asha +Sl.*\n.*runs +\d/);
  });
});
