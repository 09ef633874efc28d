import { describe, expect, it } from 'vitest';
import { dailySeed } from '../../machines/gauntlet/daily.ts';
import { playPerfectly } from '../../machines/gauntlet/perfect.ts';
import { wordsOf } from '../../machines/play/words.ts';
import { seeded } from '../machines/gauntlet/support.ts';
import { nearNoon } from '../support/noon.ts';
import { key } from '../support/pty.mjs';
import { saveOf } from '../support/saves.mjs';
import { scratch } from '../support/scratch.ts';
import { answers, back, into, letGo, openApp } from './app.ts';

const { TZ, day } = nearNoon();
const window = { hasPlainNode: true, env: { TZ }, columns: 120, rows: 40 };
const withCoach = { 'data/settings.json': '{"version":1,"coach":true}' };
const anyAid = /%|best|wins \d in 6|Coach:|Chance to get|undo/;

/** Perfect play completes seed 2, and the records go by the set-up's day, whatever the seed. */
const wonRun = wordsOf(playPerfectly(seeded(2)));
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
const dayOf = (days: number) => new Date(Date.parse(day) - days * 86_400_000).toISOString().slice(0, 10);

const dailySave = (days: number, fields = {}) =>
  saveOf(0, {
    game: 'gauntlet',
    dice: 'virtual',
    seed: 2,
    setup: { name: 'Asha', day: dayOf(days) },
    events: wonRun,
    playedAt: daysAgo(days).toISOString(),
    ...fields,
  });

describe('a first attempt', () => {
  const begun = dailySave(0, { events: 'recruit:2,foe:1', over: false });

  it.each([[[]], [['--screen-reader']]])('is unaided with %j, also resumed and replayed', async (options) => {
    const folder = scratch({ ...withCoach, 'data/games/begun.json': begun });
    const app = await openApp(folder, ['--no-animation', ...options], window);
    await app.press('c ', 'throw mine again');
    await app.press('h', 'has no coach');
    await app.press(`${back(2)}${into.saves}`, `daily ${day}`);
    await app.press('r', 'replay');
    await app.press(key.end, /If it stands|Your \d against/);
    await app.press(`${back(2)}t\x15${answers('Ben')}`, 'Keep one recruit', `seed ${dailySeed(day)}`);
    await app.press(`${letGo}\r`, /ick (your|a) foe/);
    expect(app.output).not.toMatch(anyAid);
    await app.press(`${back(1)}1\r`, /[\d.]+% best/);
  });

  it('that ends late is marked, and leaves the streak broken', async () => {
    const folder = scratch({
      'data/games/finished/1.json': dailySave(2),
      'data/games/left.json': dailySave(1, { events: wonRun.replace(/,\d$/, ''), over: false }),
      'data/games/finished/3.json': dailySave(0),
    });
    const app = await openApp(folder, ['--no-animation'], window);
    await app.press('c', `daily ${dayOf(1)}, late`);
    await app.press(' ', 'through all five gates');
    await app.press(
      `${back(2)}${into.records}${key.left}${key.left}`,
      /Daily runs +3/,
      /Streak +1/,
      /Best streak +1/,
    );
  });
});

describe("Home shows today's run", () => {
  const won = (...days: number[]) =>
    days.map((each) => [`data/games/finished/${each}.json`, dailySave(each)]);
  const begun = ['data/games/begun.json', dailySave(0, { events: 'recruit:1', over: false })];

  it.each([
    ['new, streak 2', won(1, 2)],
    ['won, streak 3', won(0, 1, 2)],
    ['begun, streak 1', [...won(1), begun]],
    ['new  ', won(2)],
  ])('as "%s"', async (status, saves) => {
    const app = await openApp(scratch(Object.fromEntries(saves)), [], { env: { TZ } });
    await app.see(`t  Today's run: ${status}`);
  });

  it('to a screen reader', async () => {
    const app = await openApp(scratch(Object.fromEntries(won(1))), ['--screen-reader'], window);
    await app.see("Today's run: new, streak 1. Asha has not tried it yet, and has a streak of 1 day.");
  });
});
