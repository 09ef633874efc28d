import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch, shippedScores } from '../support/scratch.ts';
import { inSoak, isSoak } from '../support/soak.ts';
import { bothInnings, into, openApp, panelText } from './app.ts';

const withScores = () => scratch({ 'HiScores.txt': shippedScores });

describe('the Dice Cricket menu', () => {
  it("has the exam's five entries in order, and its Quit ends the program", async () => {
    const app = await openApp(scratch());
    const screen = await app.press('d', 'Load top scores');
    expect(panelText(screen)).toContain(
      '❯ 1 Play game version with virtual dice 2 Play game version with real dice 3 Load top scores 4 Display top scores 5 Quit',
    );
    await app.press(key.esc, 'Resume or replay');
    await app.press('d5');
    expect(await app.exited).toMatchObject({ exitCode: 0 });
  });

  it('loads the file again, and says what it found', async () => {
    const folder = withScores();
    const app = await openApp(folder);
    await app.press('d', 'Load top scores');
    folder.write('HiScores.txt', 'A,1\nB,2\nC,3\nD,4\nZed,99\n');
    const screen = await app.press('3', /1 +Zed +99/);
    expect(panelText(screen)).toContain('Found 5 scores in ./HiScores.txt. The best four are the table.');
  });

  it('says "no such file" when asked to load a named file that is missing', async () => {
    const app = await openApp(scratch(), ['--scores', 'class.txt']);
    expect(await app.press('d3', 'Nothing was loaded')).toContain('class.txt: no such file');
  });

  it('resets the table only after a yes, and keeps a backup', async () => {
    const folder = withScores();
    const app = await openApp(folder);
    await app.press('d4r', 'Reset the top scores?');
    await app.press(key.enter, 'Press y or n.');
    await app.press('n', 'r reset');
    expect(folder.read('HiScores.txt')).toBe(shippedScores);
    await app.press('ry', 'The table is reset.');
    expect(folder.read('HiScores.txt')).toBe('-,0\n'.repeat(4));
    expect(folder.read('HiScores.txt.bak')).toBe(shippedScores);
  });
});

describe('a game with real dice', () => {
  it('has a panel for each state, a live sidebar, and is recorded on leaving the result', async () => {
    const folder = withScores();
    const app = await openApp(folder);
    await app.press(
      `${into.realCricket}46`,
      'Asha batting',
      /▸ Asha +10 \(2\)/,
      /Asha +4 6/,
      /3 +0 +0/,
      /5 +OUT +o/,
    );
    await app.press('o', 'Appeal against Asha', /Asha .* 51%/);
    await app.press('nol', 'Turn change', 'needs 11 to win');
    await app.press('4', 'Ben batting', /Ben .* 63%/, /Asha .* 31%/, /draw .* 6%/);
    await app.press(
      '66oc',
      'Result',
      'Ben wins by 6 runs',
      'Ben and Asha will enter the top scores',
      /Asha +10 +4 +LBW +a fair score/,
    );
    expect(folder.read('HiScores.txt')).toBe(shippedScores);
    await app.press(key.esc, 'Load top scores');
    expect(folder.read('HiScores.txt')).toBe('Ricky,12\nSachin,45\nAsha,10\nBen,16\n');
  });

  it.each([
    ['Esc', `${key.esc}q`],
    ['q', 'q'],
    ['Ctrl+C', key.ctrlC],
    ['a rematch', 'rq'],
  ])('records a draw, both players, when left by %s', async (_, keys) => {
    const folder = withScores();
    const app = await openApp(folder);
    await app.press(`${into.realCricket}4ob4ob`, 'It is a draw');
    await app.press(keys);
    await app.exited;
    expect(folder.read('HiScores.txt')).toBe('Ricky,12\nSachin,45\nBen,4\nAsha,4\n');
  });

  it('undoes from the result, back across the turn change', async () => {
    const app = await openApp(scratch());
    await app.press(`${into.realCricket}6ol2ob`, 'Asha wins by 4 runs');
    await app.press('u', 'Appeal against Ben');
    await app.press('uu', 'Turn change');
    await app.press('uuu', 'Asha walks out', /▸ Asha +0 \(0\)/);
    expect(app.screen).not.toContain('u undo');
  });

  it('takes a face from the arrow keys, and hints at one that the die lacks', async () => {
    const app = await openApp(scratch());
    await app.press(`${into.realCricket}${key.down.repeat(4)}${key.enter}`, /Asha +4 \(1\)/);
    await app.press('7', 'No such face on the Bowl Die', /Asha +4 \(1\)/);
    await app.press('o0', 'No such face on the Appeal Die', /Asha +4 \(2\)/);
    expect(await app.press('x', 'That key does nothing here')).toContain('Appeal against Asha');
  });

  it('takes the pips of an ordinary die, as the legend maps them', async () => {
    const folder = scratch();
    const app = await openApp(folder);
    await app.press(`${into.realCricket}356`, 'roll a 6 again');
    await app.press('4', 'Turn change');
    expect(folder.json('replay').rolls).toBe('0,out,bowled');
  });

  it('asks which die is in use, once, before it takes a number of runs as pips', async () => {
    const folder = scratch();
    const app = await openApp(folder);
    await app.press(`${into.realCricket}o4`, 'Are you using an ordinary die? Then 4 is BOWLED');
    await app.press('n1', 'Then 1 is NOT OUT');
    await app.press('yo2', 'Turn change');
    expect(folder.json('replay').rolls).toBe('out,not-out,out,caught');
  });
});

describe('a game with virtual dice', () => {
  it.each(['7', ...inSoak('48213')])(
    'is the game that the command plays from seed %s, and Space stops at the result',
    async (seed) => {
      const folder = withScores();
      const { players, slots, rolls } = folder.json('cricket', 'Asha', 'Ben', '--seed', seed);
      const app = await openApp(folder, ['--seed', seed]);
      await app.press(into.virtualCricket, `seed ${seed}`);
      const screen = await app.press(`${bothInnings(rolls.split(',').length)}s`, 'Result', 's game');
      for (const { name, runs, balls } of players)
        expect(screen).toMatch(new RegExp(`${name} +${runs} \\(${balls}\\) out`));
      expect(folder.json('scores').slots).toEqual(slots);
      expect(folder.json('replay').rolls).toBe(rolls);
    },
  );

  it.runIf(isSoak)('gives a rematch a seed of its own, which repeats it', async () => {
    const folder = scratch();
    const app = await openApp(folder, ['--seed', '7', '--no-animation']);
    await app.press(`${into.virtualCricket}${bothInnings(60)}`, 'Result');
    const [, seed = ''] = /seed (\d+)/.exec(await app.press('r', 'Asha walks out')) ?? [];
    await app.press(bothInnings(120), 'Result');
    expect(seed).not.toBe('7');
    expect(folder.json('replay').rolls).toBe(folder.json('cricket', '--seed', seed).rolls);
  });

  it('keeps the face from the scoreboard while the die tumbles', async () => {
    const app = await openApp(scratch(), ['--seed', '42']);
    await app.press(into.virtualCricket, 'Asha walks out');
    const before = app.output.length;
    await app.press(' ', /Asha +4 \(1\)/);
    const frames = app.output.slice(before).split('\x1b[?2026h').slice(1);
    expect(frames.length).toBeGreaterThan(1);
    expect(frames[0]).not.toContain('(1)');
  });

  it('rolls automatically as far as the turn change', async () => {
    const folder = scratch();
    const seed = '23';
    const [{ runs }] = folder.json('cricket', '--seed', seed).players;
    const app = await openApp(folder, ['--seed', seed]);
    expect(await app.press(`${into.virtualCricket}a`, 'Turn change', 'Enter next innings')).toContain(
      `needs ${runs + 1} to win`,
    );
  });
});

describe('the names', () => {
  it('are Player 1 and Player 2 when left empty, and are offered again', async () => {
    const app = await openApp(scratch());
    await app.press('d1\r\r', /Player 1 +0/, /Player 2 +0/);
    await app.press(`${key.esc}1Asha\rBen\r${key.esc}1`, 'Enter keeps Asha');
    expect(await app.press('\rCy\r', 'Asha batting')).toMatch(/Cy +0 \(0\)/);
  });

  it.each([
    ['Smith, J', 'cannot contain ,'],
    ['=SUM(A1)', 'cannot start with ='],
    ['ASHA', 'must differ'],
    ['x'.repeat(21), 'at most 20'],
  ])('refuse %s at the field, and keep what was typed', async (typed, why) => {
    const app = await openApp(scratch());
    expect(await app.press(`d1Asha\r${typed}\r`, why)).toContain(`Player two  ${typed}`);
  });
});

describe('s and ?', () => {
  it('show the statechart, in which play goes on, and the rules with the keys', async () => {
    const app = await openApp(scratch());
    await app.press(`${into.realCricket}s`, '┃•bowling', 'last: none yet', 'secondInnings');
    await app.press('o', /[┃┫►] appeal [┃┣]/, 'last: bowling BALL → appeal');
    await app.press('?', 'Player two bats until out', /n c l b +face/);
    expect(await app.press(`${key.esc}l`, 'Turn change')).toMatch(/[┃┫] turnChange [┃┣]/);
  });
});

describe('the moments', () => {
  const still = ['--no-animation'];
  const chartKey = /Runs +⠶⠶ Asha/;

  it('each have their own words, and the result keeps its chart', async () => {
    const app = await openApp(withScores(), still);
    await app.press(`${into.realCricket}${'6'.repeat(7)}`, 'Asha is 4 away from the top score.');
    await app.press('4', 'A new top score for Asha, beating 45!');
    await app.press('4', 'Fifty for Asha, from 9 balls!', chartKey);
    await app.press('6'.repeat(9), 'A hundred for Asha, from 18 balls!');
    await app.press('olob', 'A golden duck for Ben', 'Asha wins by 104 runs', chartKey);
    await app.press('r4ol2', 'Ben needs 3: one hit could do it.');
    await app.press('2', 'The scores are level!');
    await app.press('1', 'Ben takes the lead');
  });

  it('include a personal best, which a screen reader hears with the rest', async () => {
    const folder = withScores();
    folder.json('cricket', 'Asha', 'Ben', '--rolls', '4,out,lbw,1,out,lbw', '--save');
    const app = await openApp(folder, ['--screen-reader'], { columns: 250 });
    await app.press(`${into.realCricket}2`, 'Asha, ball 1');
    await app.press('0', 'Asha is 3 away from a personal best.');
    await app.press('4', 'A personal best for Asha, beating 4!');
    await app.press('6'.repeat(8), 'A new top score for Asha, beating 45!', 'Fifty for Asha');
    await app.press('ol0oc', 'A duck for Ben');
  });

  it.runIf(isSoak)('stay in the commentary once the score has entered the table', async () => {
    const app = await openApp(withScores(), ['--seed', '7', ...still], { columns: 200, rows: 55 });
    await app.press(
      into.virtualCricket + bothInnings(40),
      /1 Ben +60/,
      'A new top score for Ben, beating 45!',
    );
  });

  it("have a flourish in the chart's place, which takes keys and ends by itself", async () => {
    const app = await openApp(scratch(), ['--ascii']);
    await app.press(`${into.realCricket}ol`, 'Turn change', 'Runs  **');
    const before = app.output.length;
    await app.press('14', /Ben +5 \(2\)/);
    await app.see('Runs  **');
    const frames = app.output.slice(before).split('\x1b[?2026h');
    const firstWith = (text: string) => frames.findIndex((frame) => frame.includes(text));
    expect(firstWith('IN FRONT!')).toBeGreaterThan(0);
    expect(firstWith('5 (2)')).toBeLessThan(firstWith('Runs'));
  });
});
