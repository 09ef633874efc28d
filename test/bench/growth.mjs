import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { key, pavilionPath } from '../support/pty.mjs';
import { row } from './report.mjs';
import {
  bareNode,
  frameEnd,
  median,
  pavilion,
  probed,
  scratch,
  sideBySide,
  start,
  timeToExit,
} from './tools.mjs';

// How cost grows with the work: each of these sets a long game, or a long list, beside a short one.

const repeated = (words, times) => Array(times).fill(words).join(',');
const names = ['Asha', 'Ben'];

/** The program's arguments, with a data folder that holds these unfinished games. */
function withSaves(...saves) {
  const folder = mkdtempSync(join(scratch, 'saves-'));
  mkdirSync(join(folder, 'games'));
  for (const [nth, save] of saves.entries()) {
    const playedAt = new Date(Date.UTC(2026, 0, 1, 0, nth)).toISOString();
    const whole = { version: 1, dice: 'real', seed: null, playedAt, over: false, ...save };
    writeFileSync(join(folder, 'games', `${nth}.json`), JSON.stringify(whole));
  }
  return [pavilionPath, '--data-dir', folder];
}

/** Continues the save, and gives the median time of these keys and the peak memory. */
async function playOn(save, keys) {
  const app = probed(withSaves(save));
  await app.until('Continue');
  await app.until('undo', 'c');
  await sleep(100);
  const times = [];
  for (const each of keys) {
    times.push((await app.until(frameEnd, each)).ms);
    await sleep(5);
  }
  const { peakMb } = await app.ask();
  await app.stop();
  return { ms: median(times), peakMb };
}

async function longAndShort(what, [long, short], keys) {
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push([await playOn(long, keys), await playOn(short, keys)]);
  const both = (figure) => [0, 1].map((side) => median(runs.map((pair) => pair[side][figure])));
  row(what, both('ms'), 'ms', 2);
  row('Its peak memory', both('peakMb'), 'MB', 1.5);
}

const innings = (balls) => ({ game: 'cricket', setup: { names }, events: repeated('1,4,0,2,6', balls / 5) });

const encounter = (rounds) => ({
  game: 'encounter',
  setup: { fighters: names.map((name) => ({ name, strength: 12, skill: 12 })), suddenDeath: false },
  events: repeated('5,1,2,6', rounds / 2),
});

const t20 = {
  game: 'match',
  setup: { overs: 20, wickets: 10, players: names.map((name) => ({ name })) },
  events: `${repeated('4', 120)},${repeated('1', 110)}`,
};

async function openAndDelete(count) {
  const app = start(withSaves(...Array(count).fill(t20)));
  await app.until('Continue');
  await sleep(200);
  const opening = (await app.until(`1 of ${count}`, 's')).ms;
  await app.until('Delete', 'd');
  const deleting = (await app.until(`1 of ${count - 1}`, 'y')).ms;
  await app.stop();
  return { opening, deleting };
}

export const growth = {
  async rolls() {
    const game = (balls) =>
      timeToExit(pavilion('cricket', '--rolls', `${repeated('1', balls)},out,lbw,out,lbw`));
    const times = await sideBySide(
      3,
      () => game(30_000),
      () => game(3000),
    );
    row('cricket --rolls, 30,000 balls and 3,000', times, 'ms', 12);
  },

  async long() {
    await longAndShort('A key at 5,000 balls, and at 500', [5000, 500].map(innings), '14026'.repeat(20));
    await longAndShort(
      'An undo at 10,000 rounds, and at 1,000',
      [10_000, 1000].map(encounter),
      'u'.repeat(100),
    );
  },

  async list() {
    const [many, few] = [[], []];
    for (let run = 0; run < 5; run++) {
      few.push(await openAndDelete(50));
      many.push(await openAndDelete(500));
    }
    const both = (step) => [many, few].map((runs) => median(runs.map((each) => each[step])));
    row('Opening 500 unfinished T20s, and 50', both('opening'), 'ms', 3);
    row('Deleting one of them', both('deleting'), 'ms', 3);
  },

  async limit() {
    const tooLong = { ...innings(500_000), events: repeated('0', 500_000), over: true };
    async function refusal() {
      const app = start(withSaves(tooLong));
      await app.until('Quit');
      await app.until('limit of 100,000 rolls', 's');
      app.child.write(key.ctrlC);
      return (await app.exited).ms;
    }
    const times = await sideBySide(5, refusal, () => timeToExit(bareNode));
    row('Start, refuse 500,000 rolls, and quit', times, 'ms', 10);
  },
};
