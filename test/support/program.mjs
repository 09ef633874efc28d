import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Set by build.mjs for a run of the tests. The benchmark and the pictures have none, and use dist/. */
const testFolder = process.env.PAVILION_TEST_FOLDER;

/** The path of the built program. The first test that asks for it builds it. */
export function builtProgram() {
  if (!testFolder) return inProject('dist/pavilion.cjs');
  const launcher = join(testFolder, 'dist', 'pavilion.cjs');
  if (existsSync(launcher)) return launcher;
  const own = mkdtempSync(join(testFolder, 'building-'));
  execFileSync(process.execPath, [inProject('scripts/build.mjs'), own]);
  try {
    renameSync(join(own, 'dist'), join(testFolder, 'dist'));
  } catch (error) {
    // Another worker may have finished its own build first.
    if (!existsSync(launcher)) throw error;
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
