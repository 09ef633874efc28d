import { describe, expect, it } from 'vitest';
import { dailySeed } from '../../machines/gauntlet/daily.ts';
import { playPerfectly } from '../../machines/gauntlet/perfect.ts';
import { choicesOnOffer, choose, isFinished, rollTurn, stepsSince } from '../../machines/play/session.ts';
import { seeded } from '../machines/gauntlet/support.ts';
import { nearNoon } from '../support/noon.ts';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { isSoak } from '../support/soak.ts';
import { back, into, letGo, openApp } from './app.ts';

const solving = { hasPlainNode: true };
const seed2 = ['--seed', '2', '--no-animation'];
const newRun = `g1Asha\r${letGo}`;

/** The keys that play a run from its start. */
function keysFor(session) {
  return stepsSince(session, 0)
    .map(({ before, log: { last } }) => {
      if (before.state.hasTag('routine') && last.type === 'STAND') return '';
      if (last.type === 'D6') return before.state.hasTag('midTurn') ? '' : ' ';
      if (last.type === 'THROW_AGAIN') return letGo + last.word[0];
      return `${letGo}${key.down.repeat(last.recruit ?? last.side ?? 0)}\r`;
    })
    .join('');
}

/** Takes the first of every choice, and so never pays. */
function playCarelessly(session) {
  const [first] = choicesOnOffer(session);
  return isFinished(session) ? session : playCarelessly(first ? choose(session, first) : rollTurn(session));
}

describe('the Gauntlet', () => {
  it('shows the road, coaches each choice, and never lets a held Space accept a death', async () => {
    const app = await openApp(scratch(), seed2, solving);
    await app.press(newRun, 'Keep one recruit', '❯ Sailor', /Quill.*Ilk.*Jaxx.*Snag.*Crag/, /Orla.*Krell/);
    await app.press(`h${key.right}`, '❯ Miner', '59%', '76% best');
    await app.press(`\r${key.down}`, 'Gate 1: pick your foe', '❯ Orla', 'Beating Orla pays 3 skill');
    await app.press(`${key.up}\r`, 'Quill paws the ground', 'stake 1', /skill 16( ●●){8}/);
    await app.press(
      ' ',
      /m +throw mine again +pay 2 +[\d.]+%/,
      /t +throw theirs again +pay 2/,
      /Space +let it stand, throw on +[\d.]+% best/,
    );
    await app.press('\t', 'fighting', 'Krell');
    await app.press('\t', 'throw mine again');

    await app.press(`${' '.repeat(30)}\r${' '.repeat(40)}?`, '─ Help ─');
    await app.press('?', 'THIS THROW KILLS YOU', /Enter +let it stand, and die +0%/, 'skill 19');
    await app.press(
      '\r',
      /Asha falls to Ilk the Wolf at gate 2/,
      'Chance to get through',
      /let it stand +throw \w+ again/,
    );
    await app.press('r', 'Keep one recruit');
    expect(app.screen).not.toMatch(/seed 2\b/);
  });

  it.runIf(isSoak)(
    'lets a hero who gets through join the roster, and replays the run, in a small ASCII window',
    async () => {
      const folder = scratch();
      const app = await openApp(folder, [...seed2, '--ascii'], { ...solving, columns: 50, rows: 16 });
      await app.press(
        newRun + keysFor(playPerfectly(seeded(2))),
        'Asha is through all five gates',
        'Flawless',
      );
      await app.press('w', 'Stored in');
      expect(folder.json('characters').characters).toEqual([{ name: 'Asha', strength: 12, skill: 6 }]);
      await app.press(back(2) + into.saves, 'Gauntlet');
      await app.press('\r', 'Keep one recruit');
      await app.press(key.right.repeat(3), 'A die is in the air');
      await app.press(key.end, 'Flawless');
      expect(app.output).not.toMatch(/[^\0-~]/);
    },
  );

  it('does not take a Space, pressed while a die tumbles, as accepting the death that it then shows', async () => {
    const app = await openApp(scratch(), ['--seed', '1450'], solving);
    await app.press(`${newRun}\r${letGo}\r${' '.repeat(7)}`, 'Level.', /Space +let it stand/, /wins \d in 6/);
    await app.press('m   ?', '─ Help ─');
    await app.press('?', 'THIS THROW KILLS YOU', 'throw mine again');
  });

  it.runIf(isSoak)(
    'keeps the result under a held Enter, and charts it only where the chart has room',
    async () => {
      const app = await openApp(scratch(), seed2, { columns: 80, rows: 24 });
      await app.press(newRun + keysFor(playCarelessly(seeded(2))).slice(0, -1), 'THIS THROW KILLS YOU');
      await app.press(`${letGo}${'\r'.repeat(8)}?`, '─ Help ─');
      await app.press('?', 'Asha falls to', 'Chance to get through');

      app.resize(50, 16);
      expect(await app.see(/of your \d+ choices/, /(better to .*){3}/s)).not.toContain('Chance to get');
    },
  );

  it('keeps the way back from the statechart in the footer at a choice', async () => {
    const app = await openApp(scratch(), ['--seed', '12', '--no-animation'], { columns: 80, rows: 24 });
    await app.press(`${newRun}\r${letGo}\r s`, 'last: ', 'Space stand', 's game');
  });

  it('is played by ear', async () => {
    const app = await openApp(scratch(), [...seed2, '--screen-reader'], {
      ...solving,
      columns: 250,
      rows: 60,
    });
    await app.press(
      newRun,
      'Gate 5: Crag the Witch, strength 21, cost 2, prize 4; or Krell',
      'Marked: Sailor',
    );
    await app.press(`${key.right}\r`, 'Asha is the Miner', 'Pick a foe at gate 1', 'Marked: Quill the Boar');
    await app.press(
      `${letGo}\r `,
      'Quill throws 4',
      'm, throw mine again for 2, wins 2 in 6; t, throw theirs again for 2, wins 3 in 6; Space, let it stand, throw on.',
    );
    await app.press('i', /Quill throws 4.*Gate 5: Crag the Witch, strength 21, cost 2, prize 4;/s);
    await app.press('h', /Coach: let it stand \d+% best, throw mine again/);
    await app.press(`${' '.repeat(30)}\r${' '.repeat(40)}`, 'This throw kills you.');
    await app.press('\r', 'Asha falls to Ilk the Wolf at gate 2.', 'Your dice were');
  });
});

it.runIf(isSoak)("today's run counts each hero's first attempt, across a kill and a restart", async () => {
  const folder = scratch();
  const { TZ, day } = nearNoon();
  const open = () => openApp(folder, ['--no-animation'], { ...solving, env: { TZ } });
  const keys = keysFor(playCarelessly(seeded(dailySeed(day))));

  const first = await open();
  await first.press('g2Asha\r', `seed ${dailySeed(day)}`, `daily ${day}`);
  await first.press(keys.slice(0, 4), 'Gate 1 of 5');
  await first.kill();

  const second = await open();
  await second.press('g', 'Asha is at gate 1');
  await second.press('2\x15ASHA\r', 'Gate 1 of 5', 'Asha the');
  await second.press(keys.slice(4), new RegExp(`Gauntlet ${day} [●×·]{5} \\d/5, \\d+% best picks`));
  await second.kill();

  const third = await open();
  await third.press('g2\x15Asha\r', 'Keep one recruit', `daily ${day}, practice`);
  expect(await third.press(keys, 'Chance to get through')).not.toContain('Copy and share');
  expect(await third.press(`${back(1)}2\x15Ben\r`, 'Keep one recruit')).not.toContain('practice');
});

it("one look at today's road by its seed makes everyone's daily run practice, after a restart too", async () => {
  const { TZ, day } = nearNoon();
  const folder = scratch();
  const open = () => openApp(folder, ['--no-animation'], { ...solving, env: { TZ } });
  const first = await open();
  await first.press(`g1\t${dailySeed(day)}\rAsha\r`, "Keep one recruit · today's road, practice");
  await first.press(back(1), 'The road has been seen');
  await first.press('q');
  await first.exited;
  await (await open()).press('t\x15Ben\r', 'Keep one recruit', `daily ${day}, practice`);
});

it("a daily run hides its better choices, and another's attempt counts until the coach is asked for", async () => {
  const { TZ, day } = nearNoon();
  const app = await openApp(scratch(), ['--no-animation'], { ...solving, env: { TZ } });
  const keys = keysFor(playCarelessly(seeded(dailySeed(day))));
  expect(await app.press(`tAsha\r${keys}`, 'Has everyone played?')).not.toContain('better to');
  await app.press('v', 'It was better to');
  expect(await app.press(`${back(1)}2\x15Ben\r`, 'Keep one recruit')).not.toContain('practice');
  await app.press(`${back(1)}2\x15Asha\rh`, `daily ${day}, practice`, 'Use the coach?');
  await app.press('y', '% best');
  await app.press(`${back(1)}2\x15Ben\r`, 'Keep one recruit', `daily ${day}, practice`);
});
