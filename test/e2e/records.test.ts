import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { cricketSave } from '../support/saves.mjs';
import { scratch } from '../support/scratch.ts';
import { back, into, openApp } from './app.ts';

const withGames = (more = {}) =>
  scratch({
    'data/games/finished/1.json': cricketSave(1, { Asha: 52, Ben: 7 }),
    'data/games/finished/2.json': cricketSave(2, { Ben: 9, Asha: 10 }),
    ...more,
  });

describe('the Records screen', () => {
  it('is friendly before any game, and then counts one that was just played', async () => {
    const app = await openApp(scratch(), ['--no-animation']);
    await app.press(into.records, 'No records yet');
    await app.press(`${back(1)}${into.realCricket}6ol4ob`, 'Asha wins by');
    await app.press(`${back(2)}${into.records}`, /❯ Asha +1 +1 +6 +6 +6/, '1 game');
  });

  it('shows the league, head to head and each kind of dice, and names a damaged save', async () => {
    const app = await openApp(withGames({ 'data/games/finished/torn.json': '{' }));
    await app.press(
      into.records,
      /❯ Asha +2 +2 +62 +31 +52/,
      /Fifties +1/,
      /Ben +2–0–0/,
      "Asha's runs in each innings",
      'torn.json: is damaged',
    );
    await app.press(key.down, 'Ben has won 0 of 2.');
    await app.press('d', 'Nothing here with virtual dice');
    await app.press('d', '2 games, real dice', '❯ Ben');
    await app.press(key.right.repeat(3), 'Asha leads Ben 2–0.');
    await app.press(key.left.repeat(3), 'Asha has won');
    await app.press('/be\r', '1 of 1 with "be"');
  });

  it('corrects itself if a save was changed where it lay', async () => {
    const folder = withGames();
    const app = await openApp(folder);
    await app.press(into.records, '2 games');
    await app.press(back(1), 'Resume or replay');
    folder.write('data/games/finished/1.json', cricketSave(1, { Asha: 88, Ben: 7 }));
    await app.press(into.records, /Best +88/);
  });

  it("has a player's every figure and form a key away in the smallest window, in ASCII", async () => {
    const app = await openApp(withGames(), ['--ascii'], { columns: 50, rows: 16 });
    await app.press(into.records, '> Asha');
    const screen = await app.press('\r', 'Average 31', 'Fifties 1', 'Sixes 9', 'runs in each innings');
    expect(screen).toMatch(/^[\n -~]+$/);
    await app.press(back(1), '> Asha');
  });

  it('gains columns, a histogram and an honours board in a large window', async () => {
    const app = await openApp(withGames(), [], { columns: 200, rows: 55 });
    await app.press(
      into.records,
      /Sixes +Real dice +Latest/,
      'How often each score came up',
      /Best innings: Asha +52/,
    );
  });

  it('shows how far the first reading has come, and takes keys meanwhile', async () => {
    const long = Array.from({ length: 400 }, (_, nth) => [
      `data/games/finished/long-${nth}.json`,
      cricketSave(nth, { Cy: 9000, Di: nth }),
    ]);
    const app = await openApp(withGames(Object.fromEntries(long)));
    await app.press(into.records, /\d+ of 402\. Next time is quicker/);
    await app.press(key.right, '[Match]', 'Next time is quicker');
    await app.press('q');
    expect(await app.exited).toMatchObject({ exitCode: 0 });
  });

  it('is read aloud', async () => {
    const app = await openApp(withGames(), ['--screen-reader'], { columns: 250 });
    await app.press(
      into.records,
      'Records, Cricket, 2 games.',
      'Asha, Games 2, Won 2, Drawn 0, Lost 0, Runs 62',
    );
    await app.press('\r', "Asha's latest innings: 52, 10.", 'against: Ben 2, 0, 0.');
  });
});
