import { expect, it } from 'vitest';
import { key } from '../support/pty.mjs';
import { scratch } from '../support/scratch.ts';
import { answers, into, openApp } from './app.ts';

/** The text in inverse video, which is how ink-text-input draws its cursor. Our own editor draws a bar. */
function underCursor({ emulator }) {
  const cells = Array.from({ length: emulator.rows * emulator.cols }, (_, nth) =>
    emulator.buffer.active.getLine(Math.floor(nth / emulator.cols)).getCell(nth % emulator.cols),
  );
  return cells.flatMap((cell) => (cell.isInverse() ? cell.getChars() : [])).join('');
}

it.each([
  ['a seed', 'd1\t', /Seed +192/],
  ['an attribute', `e1${answers('Asha')}`, /Strength +192/],
  ['a face', into.realCharacters, /d12: 192/],
  ['a practice answer', `${into.classroom}21`, /❯ .* 192/],
])('ink-text-input edits %s, from keys that arrive in one read', async (_, way, shown) => {
  const app = await openApp(scratch());
  await app.press(`${way}72${key.home}${key.left}${key.delete}1${key.end}${key.right}${key.left}9`, shown);
  expect(underCursor(app)).toMatch(/2$/);
});

it("the roller's field shows a 1 while it waits, and is empty again after a throw", async () => {
  const app = await openApp(scratch());
  await app.press('o61', 'd6: 1 throw', 'type: 1');
  expect(underCursor(app)).toBe(' ');
  expect(await app.press(`${key.backspace}712\r１２`, 'd12: 2 throws')).not.toContain('type: 1');
});

it('a menu keeps its mark and its keys while the statechart or a small window hides it', async () => {
  const app = await openApp(scratch());
  await app.press(`${into.realCricket}${key.down.repeat(3)}`, /❯ 2 +2 /);
  // A small window takes no keys, so the hidden move must be seen before the window shrinks.
  await app.press(`s${key.up}s`, /❯ 1 +1 /);
  await app.press('s', 'firstInnings');
  app.resize(20, 5);
  await app.see('The window is');
  app.resize(80, 24);
  await app.see('firstInnings');
  await app.press('s', /❯ 1 +1 /);
  await app.press(`${key.down}\r`, '2 (1)');
});
