import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { key, pavilionPath, Terminal } from '../test/support/pty.mjs';
import { screenAsSvg, themes } from './pictures/svg.mjs';

// Plays the built program in a pty, and draws its screen into docs/pictures.

const scenes = {
  cricket: { seed: 7, keys: `11Asha\rBen\r${' '.repeat(20)}`, theme: themes.dark },
  match: { seed: 11, keys: `211Asha\r31\rh${key.right}  ${key.left}       `, theme: themes.dark },
  statechart: {
    seed: 3,
    keys: '51Asha\r22\r14\rBen\r10\r11\r11  s',
    theme: themes.light,
    columns: 100,
    rows: 34,
  },
};

for (const [name, { seed, keys, theme, columns, rows }] of Object.entries(scenes)) {
  const cwd = mkdtempSync(join(tmpdir(), 'pavilion-picture-'));
  const app = new Terminal(
    process.execPath,
    [pavilionPath, '--seed', `${seed}`, '--no-animation', '--data-dir', '.'],
    { cwd, columns, rows },
  );
  await app.see('Home');
  // The help opens only once every key before it has been taken.
  await app.press(`${keys}?`, '─ Help ─');
  await app.press('?', '? help');
  writeFileSync(new URL(`../docs/pictures/${name}.svg`, import.meta.url), screenAsSvg(app.emulator, theme));
  await app.kill();
  rmSync(cwd, { recursive: true });
}
