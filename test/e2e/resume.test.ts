import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch, shippedScores } from '../support/scratch.ts';
import { inSoak } from '../support/soak.ts';
import { back, bothInnings, into, openApp } from './app.ts';

const withScores = () => scratch({ 'HiScores.txt': shippedScores });
const resume = `${into.saves}\r`;

describe('an interrupted game', () => {
  it.each([
    ['kill -9', 'SIGKILL'],
    ...inSoak(['Esc and quitting', `${key.esc}q`], ['Ctrl+C', key.ctrlC], ['a closed window', 'SIGHUP']),
  ])('rolls on from its seed as if there had been no %s', async (_, ending) => {
    const folder = withScores();
    const whole = folder.json('cricket', 'Asha', 'Ben', '--seed', '48213');
    const first = await openApp(folder, ['--seed', '48213']);
    await first.press(`${into.virtualCricket}    `, /Asha +14 \(4\)/);
    await (ending.startsWith('SIG') ? first.kill(ending) : first.press(ending));
    await first.exited;

    const second = await openApp(folder, ['--no-animation']);
    await second.press(resume, /Asha +14 \(4\)/, 'seed 48213');
    await second.press(bothInnings(whole.rolls.split(',').length), 'Result', 'the top scores');
    expect(folder.json('replay')).toMatchObject({ rolls: whole.rolls, slots: whole.slots });
    expect(folder.json('scores').slots).toEqual(whole.slots);
  });

  it.each([
    [
      'an encounter, between two throws',
      `${into.encounter('22/14', '10/11')}626`,
      'roll for Ben',
      '1',
      '24 + 3 = 27',
    ],
    ['a match, at an appeal', `${into.realShootOut}${key.right}4o`, 'Appeal against Asha', 'c', '❯ g Slog'],
    ['two characters, half made', `${into.realCharacters}11\r`, '10 + 11 ÷ d4', '4', '10 + 2 = 12'],
  ])('goes on in %s', async (_, keys, shown, next, after) => {
    const folder = scratch();
    const first = await openApp(folder);
    await first.press(keys, shown, 'u undo');
    await first.press('s', 's game');
    await first.kill();
    const second = await openApp(folder);
    await second.press(resume, shown);
    expect(await second.press(next, after)).toContain('real dice');
  });

  it('resumes on a real-dice result, can still be undone, and is entered once', async () => {
    const folder = withScores();
    const first = await openApp(folder);
    await first.press(`${into.realCricket}66ol4ob`, 'Asha wins by 8 runs');
    await first.kill();
    const second = await openApp(folder);
    await second.press(resume, 'Asha wins by 8 runs');
    expect(folder.read('HiScores.txt')).toBe(shippedScores);
    await second.press(`un4ob${key.esc}`, 'Load top scores');
    await second.kill();
    await (await openApp(folder)).press(into.saves, / finished/);
    expect(folder.read('HiScores.txt')).toBe('Ricky,12\nSachin,45\nBen,8\nAsha,12\n');
  });

  it('is kept twice when two copies take it different ways', async () => {
    const folder = scratch();
    const first = await openApp(folder);
    await first.press(`${into.realCricket}1`, /Asha +1 \(1\)/);
    const second = await openApp(folder);
    await second.press(`${resume}6`, /Asha +7 \(2\)/);
    await first.press('2', /Asha +3 \(2\)/);
    const rolls = folder.list('data/games').map((file) => folder.json('replay', `data/games/${file}`).rolls);
    expect(rolls.sort()).toEqual(['1,2', '1,6']);
  });
});

describe('Resume or replay', () => {
  it('puts the newest unfinished game first, ahead of a newer finished one', async () => {
    const app = await openApp(scratch());
    await app.press(
      `d2Old\rB\r1${back(1)}2New\rB\r1${back(1)}2Done\rB\rolol${back(2)}${into.saves}`,
      'Saved games',
    );
    expect(app.screen.match(/\w+ \d, B 0 +\w+/g)?.map((row) => row.replace(/ +/g, ' '))).toEqual([
      'New 1, B 0 unfinished',
      'Old 1, B 0 unfinished',
      'Done 0, B 0 finished',
    ]);
  });

  it('steps through a finished game on the panels of play, and records nothing', async () => {
    const folder = withScores();
    folder.json('cricket', 'Asha', 'Ben', '--rolls', '6,out,lbw,4,out,caught', '--save');
    const table = folder.read('HiScores.txt');
    const app = await openApp(folder);
    await app.press(resume, 'roll 0 of 6', 'Asha walks out');
    await app.press(key.right.repeat(2), 'Appeal against Asha');
    await app.press(key.right.repeat(9), 'roll 6 of 6', 'Asha wins by 2 runs');
    await app.press(key.left.repeat(3), 'Turn change');
    await app.press(`${key.end}${key.esc}q`);
    await app.exited;
    expect(folder.read('HiScores.txt')).toBe(table);
  });

  it('names a damaged save and a newer one, leaves them alone, and deletes after a yes', async () => {
    const files = { 'data/games/a-torn.json': '{"version":1,', 'data/games/b-future.json': '{"version":99}' };
    const folder = scratch(files);
    folder.json('cricket', '--seed', '1', '--save');
    const app = await openApp(folder);
    await app.press(`${into.saves}j\r`, 'a-torn.json: is damaged');
    await app.press('j', 'b-future.json: is from a newer version');
    await app.press(`${key.home}\r`, 'roll 0 of');
    await app.press(`${key.esc}d`, 'Delete cricket: Player 1 v Player 2?');
    await app.press('y', 'The game is deleted.', '1 of 2');
    expect(folder.list('data/games/finished')).toEqual(['deleted']);
    await app.press('u', 'The game is back.', '1 of 3');
    expect(folder.json('replay').seed).toBe(1);
    for (const [name, text] of Object.entries(files)) expect(folder.read(name)).toBe(text);
  });
});

describe('a bad file', () => {
  const bad = 'Ricky,12\nSachin,45\nBrian,lots\n';
  const cause = 'HiScores.txt line 3: "lots" is not a whole number of runs';
  const mended = 'Ricky,12\nSachin,45\nBen,4\nAsha,6\n';

  async function playOnBadScores() {
    const folder = scratch({ 'HiScores.txt': bad });
    const app = await openApp(folder, [], { columns: 120 });
    await app.see(cause);
    await app.press(
      `${into.realCricket}6ol4ob${key.esc}`,
      'Load top scores',
      'Unsaved until it is fixed: Asha 6, Ben 4',
    );
    expect(folder.read('HiScores.txt')).toBe(bad);
    return { folder, app };
  }

  it('of scores is named and left alone, and the score lands once it is fixed', async () => {
    const { folder, app } = await playOnBadScores();
    folder.write('HiScores.txt', shippedScores);
    expect(await app.press('3', 'Found 4 scores')).not.toContain('Unsaved');
    expect(folder.read('HiScores.txt')).toBe(mended);
  });

  it('keeps the score over a restart', async () => {
    const { folder, app } = await playOnBadScores();
    await app.press('q');
    await app.exited;
    expect(app.screen).toContain('Asha 6, Ben 4: not saved');
    folder.write('HiScores.txt', shippedScores);
    await (await openApp(folder)).see(/Asha +6/);
    expect(folder.read('HiScores.txt')).toBe(mended);
  });

  it('in place of the data folder stops the saves, but not the game or its score', async () => {
    const folder = scratch({ data: 'not a folder', 'HiScores.txt': shippedScores });
    const app = await openApp(folder);
    await app.press(`${into.realCricket}6`, 'The game is not being saved');
    await app.press(`ol4ob${key.esc}`, 'Load top scores');
    expect(folder.read('HiScores.txt')).toBe(mended);
  });

  it('of characters is named and left alone, and w stores them once it is fixed', async () => {
    const folder = scratch({ 'Characters.csv': 'Asha,strong,1\n' });
    const app = await openApp(folder);
    await app.press(`${into.realCharacters}${'1\r1'.repeat(4)}`, 'Characters.csv line 1', 'Not stored');
    expect(folder.read('Characters.csv')).toBe('Asha,strong,1\n');
    folder.write('Characters.csv', '');
    await app.press('w', 'Stored in');
    expect(folder.read('Characters.csv')).toBe('name,strength,skill\nAsha,11,11\nBen,11,11\n');
  });

  it('of characters leaves their game to be resumed, which stores them once it is fixed', async () => {
    const folder = scratch({ 'Characters.csv': 'Asha,strong,1\n' });
    const app = await openApp(folder);
    await app.press(`${into.realCharacters}${'1\r1'.repeat(4)}${key.esc}3`, 'The roster cannot be shown');
    folder.write('Characters.csv', '');
    await app.press(back(2) + resume, 'Stored in');
    expect(folder.read('Characters.csv')).toContain('Ben,11,11');
  });

  it('never gets its control characters to the terminal', async () => {
    const app = await openApp(scratch({ 'HiScores.txt': 'Ricky\x1b]0;owned\x07,12\n' }));
    await app.see('has a control character');
    expect(app.output).not.toContain('\x07');
    expect(app.output).not.toContain('\x1b]');
  });
});
