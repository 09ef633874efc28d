import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes a folder for the tests' own build, so that dist/ stays as it is. program.mjs builds in it on demand. */
export default function setUp(project) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pavilion-under-test-')));
  mkdirSync(join(folder, 'cache'), { mode: 0o700 });
  for (const script of ['scripts/start.cjs', 'scripts/compile-cache.cjs'])
    cpSync(join(project.config.root, script), join(folder, script));
  // The program finds the packages that are not bundled here, as it would in an install.
  symlinkSync(join(project.config.root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  process.env.PAVILION_TEST_FOLDER = folder;
  project.onTestsRerun(() => rmSync(join(folder, 'dist'), { recursive: true, force: true }));
  return () => rmSync(folder, { recursive: true, force: true });
}
