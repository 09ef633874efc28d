import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { key } from '../support/pty.mjs';
import { marking } from './check.mjs';
import { gauntlet } from './gauntlet.mjs';
import { grid } from './grid.mjs';
import { growth } from './growth.mjs';
import { recordsTimes } from './records.mjs';
import { check, missed, row } from './report.mjs';
import {
  bareNode,
  frameEnd,
  here,
  keyTimes,
  median,
  pavilion,
  probed,
  scratch,
  sideBySide,
  start,
  timeToExit,
} from './tools.mjs';
import { workshop } from './workshop.mjs';

// Prints each figure beside its baseline. `npm run bench -- start keys` runs only the named measures,
// and `check` names all whose names start with `check-`.

async function timeToText(args, text, env) {
  const program = start(args, env);
  const { ms } = await program.until(text);
  await program.stop();
  return ms;
}

async function inInnings(program, dice) {
  await program.until(frameEnd);
  await program.until('walks out', `d${dice === 'real' ? 2 : 1}\r\r`);
  await sleep(100);
  return program;
}

async function baselineMenu() {
  const outfile = join(scratch, 'menu.mjs');
  await build({
    entryPoints: [here('baseline-menu.jsx')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    jsx: 'automatic',
    external: ['./devtools.js'],
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    },
  });
  const menu = start([outfile]);
  await menu.until('Entry 5');
  await sleep(500);
  return menu;
}

const idleNode = () => probed(bareNode).atExit();
const simulate = (games) => pavilion('simulate', 'cricket', '--games', `${games}`);
const largestMatch = () => pavilion('odds', 'match', '--overs', '20', '--wickets', '10');

const measures = {
  async start() {
    const times = await sideBySide(
      51,
      () => timeToText(pavilion(), frameEnd),
      () => timeToText([here('baseline-line.mjs')], 'ready', { NODE_ENV: 'production' }),
    );
    row('Start to first frame', times, 'ms', 0.55);
  },

  async commands() {
    // The last two also solve a match, or lock and flush files, and have no limit of their own.
    const limits = {
      'roll 6': 2.5,
      cricket: 4,
      'encounter 22/14 10/11': 4,
      'odds cricket': 4,
      match: undefined,
      'cricket --save': undefined,
    };
    for (const [line, limit] of Object.entries(limits)) {
      const times = await sideBySide(
        31,
        () => timeToExit(pavilion(...line.split(' '))),
        () => timeToExit(bareNode),
      );
      row(`pavilion ${line}`, times, 'ms', limit);
    }
  },

  async keys() {
    const baseline = await keyTimes(await baselineMenu(), Array(150).fill(key.down), 'Entry 5');
    // Real dice never end the innings by chance, and every one of these keys is a ball that is scored and saved.
    const balls = await keyTimes(await inInnings(start(pavilion()), 'real'), '14026'.repeat(30), frameEnd);
    row('Key to repaint in mid-innings', [balls, baseline], 'ms', 0.5);

    const file = join(scratch, 'roster.csv');
    writeFileSync(file, Array.from({ length: 10_000 }, (_, nth) => `Hero ${nth},12,13\n`).join(''));
    const roster = start(pavilion('--characters', file));
    await roster.until(frameEnd);
    await roster.until('type to filter', 'n3/');
    const keys = Array(30).fill(['1', key.down, '2', key.backspace, key.backspace]).flat();
    row(
      'The same, filtering a roster of 10,000',
      [await keyTimes(roster, keys, frameEnd), baseline],
      'ms',
      0.5,
    );
  },

  async bytes() {
    const app = start(pavilion());
    const first = (await app.until(frameEnd)).output;
    const moves = [];
    for (let move = 0; move < 7; move++) moves.push((await app.until(frameEnd, key.down)).output);
    await app.stop();
    row(
      'Bytes for a menu move',
      [median(moves.map((each) => Buffer.byteLength(each))), Buffer.byteLength(first)],
      'B',
      0.25,
    );
    check(
      'No menu move clears the screen',
      !moves.some((each) => each.includes('[2J') || each.includes('[3J')),
    );
  },

  async memory() {
    const app = await inInnings(probed(['--expose-gc', ...pavilion('--seed', '1')]), 'virtual');
    // Space plays, Enter changes the innings and r starts the next game. The help, opened and closed, shows that all were taken.
    async function play(keys) {
      for (let sent = 0; sent < keys; sent += 50) {
        await app.until('Help', `${`${' '.repeat(5)}\r${' '.repeat(5)}r`.repeat(4)}?`);
        await app.until(frameEnd, '?');
      }
      return app.ask();
    }
    const early = await play(1000);
    const late = await play(9000);
    await app.stop();
    row('Peak memory over 10,000 keys', [late.peakMb, (await idleNode()).peakMb], 'MB', 4);
    row('Live data at 10,000 keys, and at 1,000', [late.heapMb, early.heapMb], 'MB', 1.1);
  },

  async idle() {
    const app = await inInnings(probed(pavilion(), { PROBE_TIMERS: '1' }), 'virtual');
    await app.until(frameEnd, ' ');
    await sleep(1000);
    const before = await app.ask();
    await sleep(5000);
    const run = (await app.ask()).timersRun - before.timersRun;
    await app.stop();
    check(
      `Timers run in 5 s of waiting for a key: ${run}, after ${before.timersRun} in play`,
      run === 0 && before.timersRun > 0,
    );
  },

  async simulate() {
    const games = 5_000_000;
    const times = await sideBySide(
      5,
      () => timeToExit(simulate(games)),
      () => timeToExit([here('baseline-loop.cjs'), `${games}`]),
    );
    row('simulate cricket, 5 million games', times, 'ms', 3);
    const peak = async (count) => (await probed(simulate(count)).atExit()).peakMb;
    row(
      'Its peak memory at 20 million, and at 2',
      [await peak(20_000_000), await peak(2_000_000)],
      'MB',
      1.1,
    );
  },

  ...marking,

  async records() {
    const { opening, keys } = await recordsTimes();
    row('Records opened again: 10,000 games, and 1,000', opening, 'ms', 3);
    row('A key during its first opening, and on Home', keys, 'ms', 3);
  },

  async match() {
    const largestWithBowling = () =>
      pavilion('odds', 'match', '--bowling', '--overs', '5', '--wickets', '10');
    for (const [what, call, limit] of [
      ['odds match --bowling, 5 overs and 10 wickets', largestWithBowling, 10],
      ['odds match, 20 overs and 10 wickets', largestMatch, 6],
    ]) {
      const times = await sideBySide(
        15,
        () => timeToExit(call()),
        () => timeToExit(bareNode),
      );
      row(what, times, 'ms', limit);
    }
    const more = (await probed(largestMatch()).atExit()).peakMb - (await idleNode()).peakMb;
    check(`Its peak memory above idle Node: ${more.toFixed(0)} MB, of 100 allowed`, more <= 100);
  },

  gauntlet,
  workshop,
  grid,
  ...growth,
};

const wanted = process.argv.slice(2);
const picks = (word, name) => name === word || name.startsWith(`${word}-`);
const unknown = wanted.find((word) => !Object.keys(measures).some((name) => picks(word, name)));
if (unknown) {
  console.error(`There is no measure called ${unknown}. Choose from: ${Object.keys(measures).join(' ')}`);
  process.exit(2);
}
console.log(
  `Node ${process.version} on ${process.platform}, ${availableParallelism()} cores. Times are medians.\n`,
);
console.log(`${'Ours'.padStart(56)}${'Baseline'.padStart(10)}${'Ratio'.padStart(8)}${'Limit'.padStart(8)}`);
for (const [name, measure] of Object.entries(measures)) {
  if (wanted.length === 0 || wanted.some((word) => picks(word, name))) await measure();
}
process.exit(missed > 0 ? 1 : 0);
