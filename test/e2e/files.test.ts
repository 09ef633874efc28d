import { rmSync, utimesSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { leaveClaim } from '../storage/support/store.ts';
import { key } from '../support/pty.mjs';
import { scratch, shippedScores } from '../support/scratch.ts';
import { into, openApp } from './app.ts';

const playToResult = `${into.realCricket}6ol4ob`;
const entered = 'Ricky,12\nSachin,45\nBen,4\nAsha,6\n';

describe('while another program keeps the score file locked', () => {
  async function waiting() {
    const folder = scratch({ 'HiScores.txt': shippedScores });
    const app = await openApp(folder);
    await app.press(playToResult, 'Asha wins by');
    const lock = leaveClaim(folder.path('HiScores.txt'), 0);
    const keeper = setInterval(() => utimesSync(lock, new Date(), new Date()), 200);
    onTestFinished(() => clearInterval(keeper));
    await app.press(key.esc, 'Waiting for the file HiScores.txt');
    const unlock = () => {
      clearInterval(keeper);
      rmSync(lock);
    };
    return { folder, app, unlock };
  }

  it('the app says so, keys work, and the scores go in once it is free', async () => {
    const { folder, app, unlock } = await waiting();
    await app.press(key.esc, 'Resume or replay', 'Waiting for the file');
    unlock();
    await app.see(/Asha +6/);
    expect(folder.read('HiScores.txt')).toBe(entered);
  });

  it('Ctrl+C quits, and the scores go in at the next start', async () => {
    const { folder, app, unlock } = await waiting();
    await app.press(key.ctrlC);
    await app.exited;
    expect(folder.read('HiScores.txt')).toBe(shippedScores);
    unlock();
    await (await openApp(folder)).see(/Asha +6/);
    expect(folder.read('HiScores.txt')).toBe(entered);
  });
});

it('a real-dice result that a hang-up cut off is offered at the next start', async () => {
  const folder = scratch({ 'HiScores.txt': shippedScores });
  const first = await openApp(folder);
  await first.press(playToResult, 'Asha wins by');
  await first.kill('SIGHUP');
  const second = await openApp(folder);
  await second.see('Continue: Dice Cricket', 'Asha 6, Ben 4');
  await second.press('c', 'Asha wins by');
  await second.press(key.esc, 'Load top scores', /Asha +6/);
  expect(folder.read('HiScores.txt')).toBe(entered);
});

it('the app says that it made a folder and a table', async () => {
  const app = await openApp(scratch(), ['--scores', 'sharde/class.txt']);
  await app.press(playToResult, 'Asha wins by');
  await app.press(key.esc, 'Made the folder ./sharde and a new table');
});
