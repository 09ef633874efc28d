import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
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

/** The path of the built program. The first test that asks for it builds it, and any other waits. */
export function builtProgram() {
  if (!testFolder) return inProject('dist/pavilion.cjs');
  const launcher = join(testFolder, 'dist', 'pavilion.cjs');
  const workshop = join(testFolder, 'building');
  while (!existsSync(launcher)) {
    if (!claim(workshop)) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      continue;
    }
    try {
      // The last builder may have finished since this worker looked.
      if (existsSync(launcher)) break;
      execFileSync(process.execPath, [inProject('scripts/build.mjs'), workshop]);
      renameSync(join(workshop, 'dist'), join(testFolder, 'dist'));
    } finally {
      rmSync(workshop, { recursive: true });
    }
  }
  return launcher;
}

/**
 * Nothing else of the caller's environment may change what is drawn, or how fast Node starts. All runs share one
 * bytecode cache, which so stays warm and out of each test's own home folder.
 */
export const plainEnv = {
  PATH: process.env.PATH,
  TERM: 'xterm-256color',
  LANG: 'C.UTF-8',
  PAVILION_CACHE_DIR: testFolder ? join(testFolder, 'cache') : inProject('node_modules/.cache/pavilion'),
};
