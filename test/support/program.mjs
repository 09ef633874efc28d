import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Set by build.mjs for a run of the tests. The benchmark and the pictures have none, and use dist/. */
const testFolder = process.env.PAVILION_TEST_FOLDER;

/** Only one worker can make the folder, and so only one builds. */
function claim(folder) {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    throw error;
  }
}

/** The script that starts the built program. The first test that asks for it builds it, and any other waits. */
export function builtProgram() {
  if (!testFolder) return inProject('scripts/start.cjs');
  const dist = join(testFolder, 'dist');
  const workshop = join(testFolder, 'building');
  while (!existsSync(dist)) {
    if (!claim(workshop)) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      continue;
    }
    try {
      // The last builder may have finished since this worker looked.
      if (existsSync(dist)) break;
      execFileSync(process.execPath, [inProject('scripts/build.mjs'), workshop]);
      renameSync(join(workshop, 'dist'), dist);
    } finally {
      rmSync(workshop, { recursive: true });
    }
  }
  return join(testFolder, 'scripts', 'start.cjs');
}

/** Copies the built program into a folder, and gives the script that starts the copy. */
export function copyProgram(folder) {
  for (const name of ['scripts', 'dist'])
    cpSync(join(builtProgram(), '../..', name), join(folder, name), { recursive: true });
  return join(folder, 'scripts', 'start.cjs');
}

/** The names of the files in dist/ whose code holds this text. */
export function chunksWith(text) {
  const dist = join(builtProgram(), '../../dist');
  return readdirSync(dist).filter(
    (name) => name.endsWith('.mjs') && readFileSync(join(dist, name), 'utf8').includes(text),
  );
}

/**
 * Nothing else of the caller's environment may change what is drawn, or how fast Node starts. All runs share one
 * compile cache, which so stays warm and out of each test's own home folder.
 */
export const plainEnv = {
  PATH: process.env.PATH,
  TERM: 'xterm-256color',
  LANG: 'C.UTF-8',
  // A stray key in the Workshop must not open this computer's own editor.
  EDITOR: 'true',
  PAVILION_CACHE_DIR: testFolder ? join(testFolder, 'cache') : inProject('node_modules/.cache/pavilion'),
};
