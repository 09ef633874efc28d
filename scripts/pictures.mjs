import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { key, pavilionPath, Terminal } from '../test/support/pty.mjs';
import { writeLesson } from './pictures/class.mjs';
import { filmAsSvg } from './pictures/film.mjs';
import { rowsAsSvg, screenAsSvg, themes } from './pictures/svg.mjs';

// Plays the built program in a pty, and draws its screen into docs/pictures. Arguments name the pictures to draw.

/** `draw` is given the terminal, a way to press keys and wait until they have all been taken, and the current folder. */
async function picture(name, { seed, columns, rows }, draw) {
  if (process.argv.length > 2 && !process.argv.includes(name)) return;
  const cwd = mkdtempSync(join(tmpdir(), 'pavilion-'));
  const options = ['--seed', `${seed}`, '--no-animation', '--data-dir', '.'];
  const app = new Terminal(process.execPath, [pavilionPath, ...options], { cwd, columns, rows });
  async function press(keys) {
    // The help opens only once every key before it has been taken.
    await app.press(`${keys}?`, '─ Help ─');
    await app.press('?', '? help');
    await app.until(
      (screen) => !/working it out|Looking at|Opening…|marking…|Looking for|Marked \d/.test(screen),
    );
  }
  await app.see('Home');
  writeFileSync(
    new URL(`../docs/pictures/${name}.svg`, import.meta.url),
    await draw(app.emulator, press, cwd),
  );
  await app.kill();
  rmSync(cwd, { recursive: true });
}

const still = (keys, theme) => async (screen, press) => {
  await press(keys);
  return screenAsSvg(screen, theme);
};

const times = (count, keys, seconds) => Array(count).fill([keys, seconds]);
const home = key.esc.repeat(3);

/** Space plays each innings to its end, and Enter starts the game and its second innings. */
const fixture = `${`\r${' '.repeat(40)}`.repeat(2)}${key.esc}`;

/** Each shot is the keys before it, and the seconds that it stays. */
const tour = [
  ['', 1.6],
  [`d1Asha\rBen\r${' '.repeat(11)}\r`, 1],
  ...times(5, ' ', 0.7),
  ['s', 2.4],
  [`${home}m15\r\r211fjdjgl`, 1.6],
  ...[...'kffjlg'].map((each, nth) => [each, nth % 2 ? 1.5 : 0.7, { isPoster: nth === 4 }]),
  [`${home}g1\r`, 2.4],
  ['\f\r', 1.2],
  ['\f\r ', 1.2],
  ...times(3, ' ', 1),
  [`${home}e1Asha\r22\r14\rBen\r10\r11\r11 `, 1.6],
  [' ', 2.4],
  [`${home}u112Asha\rBen\rCara\rDev\rEve\rFinn\rGran\r\r${fixture.repeat(3)}`, 2.2],
  [fixture.repeat(2), 1.8],
  [fixture, 2.6],
];

await picture('tour', { seed: 7 }, async (screen, press) => {
  const frames = [];
  for (const [keys, seconds, options] of tour) {
    await press(keys);
    frames.push({ rows: rowsAsSvg(screen, themes.dark), seconds, ...options });
  }
  return filmAsSvg(screen, themes.dark, frames);
});
await picture('match', { seed: 11 }, still('m31Asha\r21hg  d  ', themes.dark));
await picture('gauntlet', { seed: 11 }, still('g1Asha\r\f\r', themes.dark));
await picture(
  'statechart',
  { seed: 3, columns: 100, rows: 30 },
  still('e1Asha\r22\r14\rBen\r10\r11\r11  s', themes.light),
);
await picture('workshop', { seed: 1, columns: 100, rows: 30 }, async (screen, press) => {
  for (const keys of ['w', `${key.down.repeat(6)}\r`, 'hh']) await press(keys);
  return screenAsSvg(screen, themes.dark);
});
await picture('grid', { seed: 1, columns: 100, rows: 26 }, async (screen, press, cwd) => {
  writeLesson(join(cwd, '9B'));
  for (const keys of ['l159B\r', 'h']) await press(keys);
  return screenAsSvg(screen, themes.dark);
});
