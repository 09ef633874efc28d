import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { isSoak } from '../support/soak.ts';
import { into, openApp, startApp } from './app.ts';

const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;
const alt = (character: string) => key.esc + character;
const ctrl = (letter: string) => String.fromCharCode(letter.charCodeAt(0) - 0x60);

describe('keys that arrive in one read', () => {
  it('move through a menu and choose, in either case', async () => {
    const app = await openApp(scratch());
    expect(await app.press(`${key.down}jJK\r`, 'Browse the roster')).toContain('› Create characters');
  });

  it('cross screens, type, erase and submit, even before the first frame', async () => {
    const app = startApp(scratch());
    await app.until(() => app.output !== '');
    const screen = await app.press(`d2Rickyxx${key.backspace.repeat(2)}\rBen\r44`, /Ricky +8 \(2\)/);
    expect(screen).toContain('Ricky batting');
  });

  it.runIf(isSoak)('all count, in order, by the hundred', async () => {
    const folder = scratch();
    const app = await openApp(folder);
    await app.press(into.realCricket + '1246u0on'.repeat(15), /Asha +105 \(75\)/, 'Asha batting');
    expect(folder.json('replay').rolls).toBe(Array(15).fill('1,2,4,0,out,not-out').join(','));
  });

  it('are dropped for Ctrl+C when thousands wait', async () => {
    const folder = scratch();
    const app = await openApp(folder);
    await app.press(`${into.realCricket}4`, '4 (1)');
    app.child.write('1'.repeat(3000) + key.ctrlC);
    expect(await app.exited).toMatchObject({ exitCode: 0 });
    // The pty may split the write, and then a few keys count before Ctrl+C arrives.
    expect(folder.json('replay').rolls.split(',').length).toBeLessThan(300);
  });
});

describe('with real dice', () => {
  it('a keypad digit in application mode is that face, and a report from the terminal is nothing', async () => {
    const folder = scratch();
    const app = await openApp(folder);
    const reports = [
      '\x1b[M 42',
      '\x1b[<0;4;2M',
      '\x1b]11;rgb:1e1e/2424/4646\x07',
      '\x1bP>|xterm(241)\x1b\\',
    ];
    app.child.write(`${into.realCricket}\x1bOq${reports.join('')}6`);
    await app.see(/Asha +7 \(2\)/);
    expect(folder.json('replay').rolls).toBe('1,6');
  });
});

describe('a field', () => {
  const family = '👨‍👩‍👧';

  it('edits as a shell does', async () => {
    const app = await openApp(scratch());
    await app.press('d2', 'Player one');
    for (const [keys, line] of [
      [`Jon${key.left}${key.delete}e`, 'Joe▏'],
      [`Asha Rao${alt(key.backspace)}Sen`, 'Asha Sen▏'],
      [`Asha Rao${ctrl('w')}Das`, 'Asha Das▏'],
      [`Asha Rao${alt('b')}`, 'Asha ▏Rao'],
      [`Asha Rao${ctrl('u')}Lola`, 'Lola▏'],
      [`Al🎲${key.backspace}f${family}${key.backspace}ie`, 'Alfie▏'],
      ['qj7?', 'qj7?▏'],
    ]) {
      app.child.write(key.end + ctrl('u') + keys);
      await app.see(`Player one  ${line}`);
    }
    expect(await app.press('\r', '❯ Player two')).toContain('Player one  qj7?');
  });

  it('takes an edited number, and full-width digits', async () => {
    const app = await openApp(scratch());
    const keys = `e1Asha\r15${key.left}${key.delete}8\r12\rBen\r１５\r10\r12`;
    expect(await app.press(keys, 'roll for Asha')).toMatch(/Asha +18 +12.*\n.*Ben +15 +10/);
  });

  // The pause is the input here. A busy machine can stretch it until it really is Esc, so the test may try again.
  it('takes an arrow whose bytes come 80 ms apart', { retry: 2 }, async () => {
    const app = await openApp(scratch());
    await app.press('d2Jon', 'Jon▏');
    app.child.write(key.esc);
    await pause(80);
    expect(await app.press('[D', /Jo▏n|Real dice/)).toContain('Player one  Jo▏n');
  });

  it('opens the help on ? while it is empty, and keeps what is typed under the size message', async () => {
    const app = await openApp(scratch());
    await app.press('d1?', 'Two players bat in turn');
    await app.press(key.esc, '❯ Player one');
    await app.press('As', 'Player one  As');
    app.resize(40, 10);
    await app.see('40×10');
    app.resize(80, 24);
    await app.see('Player one  As');
    expect(await app.press('ha\r', '❯ Player two')).toContain('Player one  Asha');
  });
});

describe('a paste', () => {
  it('puts its first line in a field, and answers nothing', async () => {
    const folder = scratch();
    const app = await openApp(folder);
    expect(app.emulator.modes.bracketedPasteMode).toBe(true);
    await app.press(`d2${paste('Asha\rBen\rColin\rLola\r')}!`, '❯ Player one  Asha!▏');
    expect(folder.list('data')).toEqual([]);
  });

  it.each([
    ['marked', paste('Andy and Maddy')],
    ['unmarked', 'Andy and Maddy'],
  ])('that is %s deletes no one from the roster', async (_, pasted) => {
    const folder = scratch();
    folder.run('characters', 'Asha', 'Ben', '--save');
    const app = await openApp(folder);
    await app.press('n3', 'Stored characters', 'Asha');
    const screen = await app.press(pasted, 'Pasted text only goes into a field.');
    expect(screen).toMatch(/Asha.*\n.*Ben/);
  });
});
