import { expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch, shippedScores } from '../support/scratch.ts';
import { answers, back, choose, into, letGo, openApp } from './app.ts';

// `npm test` runs this short tour of the built app. `npm run test:e2e` runs the rest of this folder too.

it('a game of cricket survives a kill, and then enters the scores and the records', async () => {
  const folder = scratch({ 'HiScores.txt': shippedScores });
  const first = await openApp(folder);
  await first.press(`${into.realCricket}6`, /Asha +6 \(1\)/);
  await first.kill();

  const app = await openApp(folder, ['--no-animation']);
  await app.press(`${into.saves}\r`, /Asha +6 \(1\)/);
  await app.press('ol4ob', 'Asha wins by 2 runs');
  await app.press(`${back(2)}${into.records}`, /❯ Asha +1 +1 +6/);
  await app.press('q');
  expect(await app.exited).toMatchObject({ exitCode: 0 });
  expect(app.isOnAlternateScreen).toBe(false);
  expect(folder.read('HiScores.txt')).toBe('Ricky,12\nSachin,45\nBen,4\nAsha,6\n');
});

it.each([
  ['a match', `${into.realShootOut}4olob${key.right}6`, 'Ben wins by 2 wickets'],
  ['the roller', 'o6\r  ', 'd6: 3 throws'],
  ['character creation', `${into.realCharacters}${'12\r1'.repeat(4)}`, 'Stored in ./data/Characters.csv'],
  ['an encounter', `${into.encounter('20/12', '3/2')}3321`, 'Asha won in 2 rounds'],
  ['the Gauntlet', `g1${answers('Asha')}${letGo}\r`, 'Gate 1: pick your foe'],
])('%s can be played', async (_, keys, outcome) => {
  const app = await openApp(scratch(), ['--seed', '2', '--no-animation']);
  await app.press(keys, outcome);
});

it('the classroom opens, and follows a resize', async () => {
  const app = await openApp(scratch());
  await choose(app, 'Classroom', 'Practise');
  app.resize(49, 30);
  await app.see('49×30', '50×16');
});

it('a screen reader gets plain lines', async () => {
  const app = await openApp(scratch(), ['--screen-reader']);
  await app.press('o ', '6 sided dice thrown');
  expect(app.isOnAlternateScreen).toBe(false);
});
