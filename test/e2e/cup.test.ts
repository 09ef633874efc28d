import { expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { answers, back, into, openApp } from './app.ts';

const still = ['--seed', '7', '--no-animation'];
const three = answers('Asha', 'Ben', 'Cara');

it('a cup of real dice survives a kill, replays a tie, and ends with a moment that no held key skips', async () => {
  const folder = scratch();
  const first = await openApp(folder, still);
  await first.press(`u122${answers('Asha', 'asha')}`, 'asha is already playing.');
  const draw = await first.press(`\x15${answers('Ben', 'Cara')}\r`, 'Knockout of 3', 'bye', 'Waiting:');
  const [, one, other] = /Next: (\w+) v (\w+)/.exec(draw);
  expect(await first.press('\r4ol4ob', 'It is a draw', 'Esc back to the cup')).not.toContain('rematch');
  await first.press(back(1), `Next: ${other} v ${one}`, 'They tied, so they play again.');
  await first.press('\r6', '6 (1)');
  await first.kill();

  const app = await openApp(folder, still);
  await app.see('Continue the Pavilion Cup');
  await app.press('u', 'This game has begun.');
  await app.press('\rol1ob', `${other} wins by 5 runs`);
  await app.press(back(1), 'The final:', '1 of 2 played');
  await app.press('\rol2ob', `${other} wins by 2 runs`);
  await app.press(`${back(5)}\r\r\r?`, '─ Help ─');
  await app.press('?', `${other} wins the Pavilion Cup!`, 'Space lift the cup');
  await app.press(' ', '2 of 2 played');
  await app.press(back(1), `Cup holder: ${other}`, 'u  The Pavilion Cup');
  expect(folder.json('records').cricket.find(({ name }) => name === other)).toMatchObject({
    games: 3,
    wins: 2,
  });

  await app.press('un111', "Add the last cup's 3 players");
  await app.press(`${key.down}${key.down}\r`, '3 of up to 8');
  await app.press(`${key.up}${key.up}\r`, 'League of 3');
  await app.press('o', `Won by ${other}`, '0 of 4 played');
  await app.press(back(2), `Cup holder: ${other}`, 'Continue the Pavilion Cup');
});

it('a screen reader hears who is next, a put-off and a forfeit, which only a yes gives', async () => {
  const app = await openApp(scratch(), [...still, '--screen-reader'], { columns: 200 });
  const draw = await app.press(`u111${three}\r`, 'Cara is in. 3 players.', 'Waiting:');
  const [, one, other] = /League. Next: (\w+) v (\w+)/.exec(draw);
  await app.press('a1', `Waiting: ${one} (put off).`);
  await app.press('a33333\r\r\r', 'It cannot be undone.', 'Press y or n.');
  expect(app.screen).not.toContain('forfeits to');
  await app.press('y', /League: \w+ forfeits to/, /1\. \w+: 2 points from 1 game/);
  await app.press('\t', new RegExp(`League, to play: ${one} v ${other}`));
});

it('Home stops offering a half-played fixture once it is forfeited, and offers the game before it', async () => {
  const folder = scratch();
  const app = await openApp(folder, still);
  await app.press(`${into.realCharacters}11\r${back(2)}`, 'Continue: Create characters');
  await app.press(`u122${three}\r`, 'Knockout of 3');
  await app.press('\r6', '6 (1)');
  await app.press(back(2), 'Continue: Dice Cricket');
  await app.press('u', 'This game has begun.');
  await app.press('a3', 'It cannot be undone.');
  await app.press('y', '1 of 2 played');
  await app.press(back(1), 'Continue: Create characters');
  await app.kill();
  await (await openApp(folder, still)).see('Continue: Create characters');
});

it('the set-up offers those who have played before', async () => {
  const folder = scratch();
  folder.run('cricket', 'Gran', 'Dev', '--save');
  const app = await openApp(folder);
  await app.press('r', 'Gran');
  await app.press(`${back(1)}u111`, '[ ] Gran', '[ ] Dev');
  await app.press(`${key.up} `, '[✓]', '1 of up to 8');
});

it('a cup with bowling seats a computer and gives a head start', async () => {
  const app = await openApp(scratch(), still);
  await app.press(`u211${three}${key.down}${key.down}\t`, /Cara +rookie/);
  await app.press(`${key.down}${key.right.repeat(3)}`, /Ben +\+3 runs/);
  await app.press(`${key.up.repeat(3)}\r`, 'Bowling, 2 overs and 3 wickets', 'League of 3');
  while (!app.screen.includes('Ben starts with 3 runs.')) {
    const before = app.screen;
    app.child.write(key.right);
    await app.until((screen) => screen !== before);
  }
  await app.press('\r', 'Cup › Limited-overs match', /Ben +3\/0/);
});
