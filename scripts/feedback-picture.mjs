import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { plantedOf, writeClass } from '../test/corpus/corpus.mjs';

// Marks one of the corpus's programs, and has Chromium photograph its feedback page. Arguments go to Chromium.

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'pavilion-picture-'));
const { code } = plantedOf('encounter').find(({ name }) => name === 'plain.crash');
writeClass(cwd, [{ name: 'Asha Khan', code }]);
const check = ['check', 'encounter', 'Asha Khan.py', '--feedback', 'pages', '--data-dir', 'data'];
spawnSync(process.execPath, [fromHere('start.cjs'), ...check], { cwd, stdio: 'inherit' });
execFileSync(process.env.CHROMIUM ?? 'chromium', [
  '--headless',
  '--hide-scrollbars',
  '--window-size=940,1500',
  `--user-data-dir=${join(cwd, 'profile')}`,
  `--screenshot=${fromHere('../docs/pictures/feedback.png')}`,
  ...process.argv.slice(2),
  pathToFileURL(join(cwd, 'pages', 'Asha Khan.html')).href,
]);
rmSync(cwd, { recursive: true });
