import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';

const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');

/** Lints one file in an otherwise empty project that has this project's settings. */
function lint(path: string, code: string) {
  const project = mkdtempSync(join(tmpdir(), 'pavilion-lint-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  copyFileSync(new URL('../../biome.json', import.meta.url), join(project, 'biome.json'));
  mkdirSync(join(project, dirname(path)), { recursive: true });
  writeFileSync(join(project, path), code);
  const options = ['--vcs-enabled=false', '--colors=off', '--error-on-warnings'];
  const { status, stderr } = spawnSync(process.execPath, [biome, 'lint', ...options, path], {
    cwd: project,
    encoding: 'utf8',
  });
  return { status, stderr };
}

const importing = (module: string) => `import { thing } from '${module}';\n\nexport const used = thing;\n`;

describe('the linter', () => {
  it.each([
    ['source/', importing('../../source/storage/files.ts'), 'noRestrictedImports'],
    ['React', importing('react'), 'noRestrictedImports'],
    ['Ink', importing('ink'), 'noRestrictedImports'],
    ['Node', importing('node:fs'), 'noNodejsModules'],
    ['the clock', 'export const now = Date.now();\n', 'noRestrictedGlobals'],
  ])('refuses a file in machines/ that uses %s', (_, code, rule) => {
    expect(lint('machines/cricket/sample.ts', code)).toEqual({
      status: 1,
      stderr: expect.stringContaining(rule),
    });
  });

  it.each(['../../machines/darts/rules.ts', '../games/darts/text.ts'])(
    'refuses shared code that imports %s',
    (module) => {
      expect(lint('source/screens/sample.ts', importing(module))).toEqual({
        status: 1,
        stderr: expect.stringContaining('Shared code names no game'),
      });
    },
  );

  it.each([
    ['source/classroom/sample.ts', '../marker/python/parse.ts', 'The marker has one door'],
    ['source/screens/sample.ts', '../marker/index.ts', 'Only the classroom uses the marker'],
    ['source/marker/judges/dice/sample.ts', 'node:fs', 'noNodejsModules'],
    ['source/marker/judges/dice/sample.ts', 'react', 'A judge sees only runs and facts'],
    ['source/marker/judges/dice/sample.ts', '../../python/parse.ts', 'A judge sees only runs and facts'],
    ['source/marker/judges/dice/sample.ts', '../encounter/reading.ts', 'No judge imports another'],
  ])('refuses %s an import of %s', (path, module, words) => {
    expect(lint(path, importing(module))).toEqual({ status: 1, stderr: expect.stringContaining(words) });
  });

  it.each([
    ['source/classroom/sample.ts', '../marker/index.ts'],
    ['source/games/darts/sample.ts', '../../../machines/darts/rules.ts'],
    ['machines/cricket/sample.ts', 'xstate'],
    ['source/sample.ts', 'node:fs'],
  ])('lets %s import %s', (path, module) => {
    expect(lint(path, importing(module))).toMatchObject({ status: 0 });
  });
});
