import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { canBeAllowed, runnable } from '../../../source/marker/python/launch.ts';
import { copyProgram } from '../../support/program.mjs';
import { scratch } from '../../support/scratch.ts';

const pyodideFiles = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'pyodide-lock.json'];

/** The built program around an empty Python, with this code as the marker's child. */
function install(name: string, child: string) {
  const folder = scratch({ 'asha.py': 'print(1)', [`${name}/node_modules/pyodide/package.json`]: '{}' });
  const start = copyProgram(folder.path(name));
  for (const file of pyodideFiles) folder.write(`${name}/node_modules/pyodide/${file}`, '');
  folder.write(`${name}/dist/marker.mjs`, child);
  mkdirSync(folder.path('temp'));
  function check(more = {}) {
    const env = { ...folder.env, TMPDIR: folder.path('temp'), ...more };
    const words = [start, 'check', 'dice', 'asha.py'];
    const { status, stdout, stderr } = spawnSync(process.execPath, words, {
      cwd: folder.root,
      env,
      encoding: 'utf8',
    });
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    return (
      /^pavilion: Python could not be started\. (.*)\n$/.exec(stderr)?.[1] ?? `no clear message: ${stderr}`
    );
  }
  return { ...folder, check };
}

it.each([
  [String.raw`\\school\apps\pavilion`, false],
  [String.raw`\\?\UNC\school\apps\pavilion`, false],
  ['/srv/*new*/pavilion', false],
  [String.raw`S:\Dice Pavilion #1 100% Zoë`, true],
  ['/srv/Dice Pavilion', true],
])('whether Node can allow just %s is %s', (path, expected) => {
  expect(canBeAllowed(path)).toBe(expected);
});

it("Wine's name for a Node on a share is fixed, and any other is kept", () => {
  expect(runnable(String.raw`UNC\school\apps\node.exe`)).toBe(String.raw`\\school\apps\node.exe`);
  for (const path of [String.raw`\\school\UNC\node.exe`, String.raw`C:\UNC\node.exe`, '/usr/bin/node'])
    expect(runnable(path)).toBe(path);
});

describe('the child', () => {
  const reportsItsGuard = `import { readdirSync } from 'node:fs';
    const [, script, pyodide] = process.argv;
    const may = [['fs.read', process.cwd() + '/apps-secret'], ['fs.write', script], ['child']];
    const allowed = may.filter((each) => process.permission.has(...each));
    console.error('Error: ' + JSON.stringify({ script, allowed, files: readdirSync(pyodide).length }));`;
  const reportOf = (message: string) => JSON.parse(message.replace('Error: ', ''));

  it('runs where it is installed, whatever marks are in that path', () => {
    const name = 'apps #1, 100%25 Zoë';
    const folder = install(name, reportsItsGuard);
    expect(reportOf(folder.check())).toEqual({
      script: folder.path(`${name}/dist/marker.mjs`),
      allowed: [],
      files: 5,
    });
  });

  it('runs under the same guard from a copy, which is then removed, if its path cannot be allowed', () => {
    const folder = install('apps*', reportsItsGuard);
    const { script, ...guard } = reportOf(folder.check());
    expect(script).toContain(folder.path('temp/'));
    expect(guard).toEqual({ allowed: [], files: 6 });
    expect(folder.list('temp')).toEqual([]);
  });
});

describe('a Python that cannot start is one line with its cause', () => {
  it.each([
    ["throw new RangeError('Out of memory');", 'RangeError: Out of memory'],
    ['process.exit(13);', 'It ended with exit code 13. Its files may be damaged.'],
    ["process.kill(process.pid, 'SIGKILL');", 'It took too long, or the computer ran out of memory.'],
  ])('when the child does %s', (child, cause) => {
    expect(install('apps', child).check()).toBe(cause);
  });

  it('when a file or the whole package is missing', () => {
    const folder = install('apps', '');
    const wasm = folder.path('apps/node_modules/pyodide/pyodide.asm.wasm');
    rmSync(wasm);
    expect(folder.check()).toBe(`${wasm} cannot be read: no such file. Install Dice Pavilion again.`);
    rmSync(folder.path('apps/node_modules'), { recursive: true });
    expect(folder.check({ NODE_PATH: '' })).toContain('The pyodide package is missing');
  });

  it('when Node cannot be run', () => {
    const folder = install('apps', '');
    folder.write('gone.cjs', "process.execPath = '/gone/node';");
    expect(folder.check({ NODE_OPTIONS: '--require ./gone.cjs' })).toBe(
      '/gone/node cannot be run: no such file.',
    );
  });

  it('when it needs a copy, and none can be made', () => {
    const folder = install('apps*', '');
    expect(folder.check({ TMPDIR: folder.path('gone') })).toMatch(
      /none can be made in .*gone: no such file\. Set TMPDIR/,
    );
    expect(folder.check({ TMPDIR: folder.path('apps*') })).toContain('has a * in its name');
  });
});
