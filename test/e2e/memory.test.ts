import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch, shippedScores } from '../support/scratch.ts';
import { back, choose, into, openApp, panelText } from './app.ts';
import { stylesIn } from './frames.ts';

async function restart(app, folder, args: string[] = []) {
  await app.press(key.ctrlC);
  await app.exited;
  return openApp(folder, args);
}

describe('after a restart', () => {
  it('the names are offered, in either kind of cricket', async () => {
    const folder = scratch();
    const first = await openApp(folder);
    await first.press(into.realCricket, 'Asha batting');
    const second = await restart(first, folder);
    await second.press('d1', 'Enter keeps Asha');
    expect(await second.press(`${back(2)}m33\r`, 'Enter keeps Ben')).toContain('Player one');
  });

  it('one key plays the last set-up again, with the coach as it was left', async () => {
    const folder = scratch();
    const first = await openApp(folder);
    await first.press(`${into.realShootOut}h`, '% best');
    const second = await restart(first, folder);
    await second.press(key.down.repeat(4), 'a again: Asha v Ben');
    expect(await second.press('a', 'Asha batting', '% best')).toContain('real dice');
  });

  it('a set-up starts on the choices made last time', async () => {
    const folder = scratch();
    const first = await openApp(folder);
    await first.press(into.realShootOut, 'Asha batting');
    const second = await restart(first, folder);
    expect(await second.press('m', 'Format')).toContain('❯ 4  Shoot-out');
  });

  it('a set-up that would now be refused is not offered', async () => {
    const answers = { cricket: { name0: ' ', name1: 'Ben' }, match: { format: 'Test' } };
    const app = await openApp(scratch({ 'data/settings.json': JSON.stringify({ version: 1, answers }) }));
    expect(await app.press('a', 'That key does nothing here')).not.toContain('a again');
    expect(await app.press(`${key.down.repeat(4)}a`, '❯ m', 'That key does nothing here')).not.toContain(
      'a again',
    );
  });
});

describe('Continue', () => {
  it('is on Home only while a game is unfinished', async () => {
    const app = await openApp(scratch());
    expect(app.screen).not.toContain('Continue');
    await app.press(`${into.realCricket}46${back(2)}`, '❯ c  Continue: Dice Cricket', 'Asha 10, Ben 0.');
    await app.press(`\rolol${key.esc}`, 'Load top scores');
    expect(await app.press(back(1), 'Resume or replay')).not.toContain('Continue');
  });

  it('offers a real-dice result that a hang-up cut short', async () => {
    const folder = scratch({ 'HiScores.txt': shippedScores });
    const first = await openApp(folder);
    await first.press(`${into.realCricket}66ol4ob`, 'Asha wins by 8 runs');
    await first.kill('SIGHUP');
    const second = await openApp(folder);
    expect(panelText(await second.see('Continue'))).toContain(
      'Asha 12, Ben 4. This result is waiting for you.',
    );
    await second.press(`c${key.esc}`, 'Load top scores');
    expect(folder.read('HiScores.txt')).toBe('Ricky,12\nSachin,45\nBen,4\nAsha,12\n');
  });
});

it('Continue goes on from the save as it now is, and not as it was listed', async () => {
  const folder = scratch();
  const first = await openApp(folder);
  await first.press(`${into.realCricket}4`, /Asha +4 \(1\)/);
  const second = await openApp(folder);
  await second.see('Asha 4, Ben 0');
  await first.press('66', /Asha +16 \(3\)/);
  await second.press('c1', /Asha +17 \(4\)/);
  expect(folder.list('data/games')).toHaveLength(1);
});

it('the same again is not offered for two characters whom a fight has changed', async () => {
  const app = await openApp(scratch());
  await app.press(
    `${into.realCharacters}${'12\r1'.repeat(2)}${'1\r4'.repeat(2)}e1261wy`,
    'Round 1',
    'Stored in',
  );
  expect(await app.press(back(1), 'Pick two from the roster')).not.toContain('just made');
});

describe('Settings', () => {
  it('hold at once and after a restart, and commands ignore them', async () => {
    const folder = scratch();
    const first = await openApp(folder);
    await choose(first, 'Settings', /Pace +steady/);
    await first.press('1234', /Pace +quick/, /Animation +off/, /Colour +off/, /ASCII +on/, '+- Settings');
    const second = await restart(first, folder);
    expect([second.output.match(/[^\p{ASCII}]/gu), stylesIn(second.output)]).toEqual([null, []]);
    expect(folder.run('characters', 'A', 'B').stdout).toContain('÷');
  });

  it('give way to the command line, which is never stored', async () => {
    const folder = scratch();
    const app = await openApp(folder, ['--ascii']);
    await choose(app, 'Settings', /ASCII +on \(fixed\)/);
    await app.press('14', /Pace +quick/, 'ASCII is fixed for now');
    expect(JSON.parse(folder.read('data/settings.json'))).toMatchObject({ pace: 'quick', ascii: false });
  });

  it('that are damaged are named, give the defaults, and are backed up before a change', async () => {
    const damaged = '{"version":1,"pace":"warp"}';
    const folder = scratch({ 'data/settings.json': damaged });
    const app = await openApp(folder);
    await app.see('settings.json is damaged: "pace" is missing or wrong');
    await choose(app, 'Settings', /Pace +steady/);
    await app.press(key.right, /Pace +quick/);
    await app.until((screen) => !screen.includes('damaged'));
    expect(folder.read('data/settings.json.bak')).toBe(damaged);
  });
});

describe('a seed', () => {
  it('can be typed at set-up', async () => {
    const folder = scratch();
    const app = await openApp(folder, ['--no-animation']);
    await app.press('d1Asha\r\t-1\r', 'A seed must be a whole number');
    await app.press(`${key.backspace.repeat(2)}48,213\r`, 'seed 48213', '❯ Player two');
    await app.press('Ben\r    ', 'seed 48213', /Asha +14 \(4\)/);
  });

  it('from the command line goes to the first game that rolls', async () => {
    const app = await openApp(scratch(), ['--seed', '2011']);
    await app.press('o', 'Pick a die');
    await app.press(
      `${back(1)}${into.realCricket}4${back(2)}${into.virtualCricket}`,
      'virtual dice',
      'seed 2011',
    );
  });
});

it('rematches keep a series score', async () => {
  const app = await openApp(scratch());
  expect(await app.press(`${into.realCricket}6olol`, 'Asha wins by')).not.toContain('leads');
  await app.press('r', 'Asha leads 1–0');
  await app.press('ol1ol', 'Series level at 1–1');
  await app.press('rololr2olol', 'Asha leads 2–1, 1 drawn');
  app.resize(50, 16);
  await app.see(/^ Dice Cricket.* Asha leads 2–1, 1 drawn\n/);
});

it('a screen reader hears the series score as a rematch begins, and Home then offers the same again', async () => {
  const app = await openApp(scratch(), ['--screen-reader'], { columns: 160 });
  await app.press('d2Asha\rBen\r6ololr4', 'Asha leads 1–0');
  await app.press(back(2), 'c  Continue: Dice Cricket (marked)');
  await app.press('a', /Continue: Dice Cricket.*Asha bats first/s);
});

it('the saved list shows dates and scores, and a replay plays itself', async () => {
  const folder = scratch({ 'data/settings.json': '{"version":1,"pace":"quick"}' });
  folder.json('cricket', 'Asha', 'Ben', '--rolls', '6,out,lbw,out,lbw', '--save');
  const app = await openApp(folder);
  await app.press(into.saves, /\d\d \w{3} \d\d:\d\d +cricket +Asha 6, Ben 0 +finished/);
  await app.press('\ra', 'roll 5 of 5', 'a play');
});

it('Home shows the top scores, and no file path', async () => {
  const app = await openApp(scratch({ 'HiScores.txt': shippedScores }), [], { columns: 120, rows: 40 });
  expect(await app.see(/1 Sachin +45/)).not.toMatch(/\/|\.txt|\.csv/);
});
