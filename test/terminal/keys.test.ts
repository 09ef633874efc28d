import { describe, expect, it } from 'vitest';
import { holdBack, splitKeys } from '../../source/terminal/keys.ts';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { into, openApp, startApp } from './app.ts';

describe('a read', () => {
  it.each([
    ['letters and emoji', 'a🎲山', ['a', '🎲', '山']],
    ['each spelling of an arrow', '\x1b[A\x1bOB\x1b[1;5C', [key.up, key.down, key.right]],
    ['each spelling of Enter', '\r\n\n\r\x1bOM', ['\r', '\r', '\r', '\r']],
    ['Esc before an arrow or a letter', '\x1b\x1b[Ax\x1bq', [key.esc, key.up, 'x', key.esc, 'q']],
    ['Backspace and Delete', '\x7f\b\x1b[3~', ['\b', '\b', key.delete]],
    ['control keys, function keys and paste marks', '\x01\t\x1bOP\x1b[15~\x1b[200~a\x1b[201~\x1b[I', ['a']],
  ])('of %s is split into keys', (_, text, keys) => {
    expect(splitKeys(text)).toEqual(keys);
  });

  it.each(['\x1b', '\x1b[', '\x1b[1;', '\x1bO'])('that ends in %j is held for the rest', (start) => {
    expect(holdBack(`a${key.up}${start}`)).toEqual([`a${key.up}`, start]);
  });
});

describe('keys that arrive in one read', () => {
  it('move through a menu and choose', async () => {
    const app = await openApp(scratch());
    expect(await app.press(`${key.down.repeat(3)}\r`, 'Browse the roster')).toContain('› Create characters');
  });

  it('cross screens, type, erase and submit, even before the first frame', async () => {
    const app = startApp(scratch());
    await app.until(() => app.output !== '');
    const screen = await app.press(`12Rickyxx${key.backspace.repeat(2)}\rBen\r44`, /Ricky +8 \(2\)/);
    expect(screen).toContain('Ricky batting');
  });

  it('all count, in order, by the hundred', async () => {
    const folder = scratch();
    const app = await openApp(folder);
    await app.press(into.realCricket + '1246u0on'.repeat(40), /Asha +280 \(200\)/, 'Asha batting');
    expect(folder.json('replay').rolls).toBe(Array(40).fill('1,2,4,0,out,not-out').join(','));
  });

  it('read a digit in a menu of faces as the face, never as a place', async () => {
    const app = await openApp(scratch());
    expect(await app.press(`${into.realCricket}41526`, /\(4\)/)).toMatch(/Asha +4 1 2 6/);
  });
});

describe('a field', () => {
  const family = '👨‍👩‍👧';
  it.each([
    ['drops control keys', 'A\x01\x05\tsha', 'Asha'],
    ['erases a whole emoji', `Al🎲${key.backspace}f${family}${key.backspace}ie`, 'Alfie'],
    [
      'edits in the middle',
      `Aha🎲${key.left.repeat(3)}s${key.end}${key.left}${key.delete}${key.home}S`,
      'SAsha',
    ],
    ['takes q, j, digits and a question mark', 'qj7?', 'qj7?'],
  ])('%s', async (_, typed, name) => {
    const folder = scratch();
    const app = await openApp(folder);
    await app.press(`12${typed}\r\r4`, '4 (1)');
    expect(folder.json('replay').players[0].name).toBe(name);
  });

  it('opens the help on ? while it is empty, and keeps what is typed under the size message', async () => {
    const app = await openApp(scratch());
    await app.press('11?', 'Two players bat in turn');
    await app.press(`${key.esc}As`, 'Player one  As');
    app.resize(40, 10);
    await app.see('40×10');
    app.resize(80, 24);
    await app.see('Player one  As');
    expect(await app.press('ha\r', '❯ Player two')).toContain('Player one  Asha');
  });
});
