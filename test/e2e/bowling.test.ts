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
    await app.press('fj'.repeat(18), 'Innings break: swap keys', /swap to +[dj] [fk] [gl]/);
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
      await app.press(reply, 'Yorker beats Slog.', /Ben +bowls +j .*\n.*Asha bats +g /, table);
      expect(folder.json('replay').rolls).toMatch(/^yorker\/slog:(0|out)$/);
    },
  );

  it('with real dice, keeps a shown pair through a resume, and forgets a waiting choice', async () => {
    const folder = scratch();
    const first = await openApp(folder, still);
    await first.press(
      `${twoPeople(2)}lg6fj`,
      'Roll the Yorker/Bat die.',
      /5 +OUT +o/,
      table,
      /Ben +bowls +l /,
    );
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
    const shown = (...help: string[]) =>
      `Ben ${Math.round(100 - 100 * folder.json('odds', 'match', '--bowling', '--wickets', '3', ...help).first)}%`;
    const app = await openApp(folder, still);
    await app.press(`${into.match}15${answers('Asha', 'Ben')}2`, 'Asha 48%, Ben 52%');
    await app.press('312', shown('--head-start', 'second:12'));
    const wickets = await app.press(
      `${key.esc}5`,
      '1 more: 4 wickets against 3',
      shown('--handicap', 'second:1'),
    );
    expect(wickets).not.toContain('2 more');
    await app.press('\r1', 'Asha has 3 wickets, and Ben has 4.');
  });

  it('tells a screen reader who is ready, and the choices only with the throw', async () => {
    const app = await openApp(scratch(), [...still, '--screen-reader'], { columns: 200, rows: 200 });
    await app.press(twoPeople(1), 'Yorker beats Slog: 0 0 0 OUT OUT OUT.', 'Ben to bowl.');
    const before = app.output.length;
    await app.press('l', 'Ben is ready.');
    expect(app.output.slice(before)).not.toMatch(/Bouncer|Yorker|Spinner/);
    await app.press('g', 'Bouncer/Slog shows');
    await app.press('fj'.repeat(20), 'Swap keys: Ben now bats with d f g, and Asha now bowls with j k l.');
  });

  it('keeps the table, the players and the pairs in the smallest window', async () => {
    const app = await openApp(scratch(), still, { columns: 50, rows: 16 });
    await app.press(
      `${twoPeople(1)}lgd`,
      table,
      /Asha bats +● ready/,
      /Ben +bowls +l .*\n.*Asha bats +g .*\n.*runs +\d/,
    );
  });
});
