import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The tests run a fresh build of their own, and leave dist/ as it is. */
export default function buildOnce() {
  const folder = mkdtempSync(join(tmpdir(), 'pavilion-under-test-'));
  execFileSync(process.execPath, ['scripts/build.mjs', folder], { stdio: 'inherit' });
  process.env.PAVILION_UNDER_TEST = join(folder, 'dist', 'pavilion.cjs');
  return () => rmSync(folder, { recursive: true, force: true });
}
