import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import semver from 'semver';
import { describe, expect, it } from 'vitest';
import { engines } from '../../package.json';
import { buildProgram, markerEntry, projectParts } from '../../scripts/bundle/bundle.mjs';
import { inTerminal, openApp } from '../e2e/app.ts';
import { key } from '../support/pty.mjs';
import { type Scratch, scratch } from '../support/scratch.ts';
import { withOwnCache } from './support/own-cache.ts';

const node = ({ root, env }: Scratch, ...args: string[]) =>
  spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' });

it('a part loads once, at its first import(), and shares the classes of the main part', async () => {
  const folder = withOwnCache();
  const files = {
    'package.json': '{ "type": "module", "dependencies": { "outside": "1" } }',
    [markerEntry]: '',
    'source/slip.ts': 'export class Slip extends Error {}',
    'source/hello.py': 'print("Zoë")',
    'source/extra.ts': `import text from './hello.py'; import { Slip } from './slip.ts';
      export const make = async () => new Slip(text + (await import('outside')).mark);`,
    'source/main.ts': `import { Slip } from './slip.ts';
      export const featuresUsed = [];
      async function go() {
        await import('./extra.ts');
        const slip = await (await import('./extra.ts')).make();
        console.log(slip instanceof Slip, slip.message);
      }
      if (process.argv[2]) go();`,
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  const parts = { main: 'source/main.ts', extra: 'source/extra.ts' };
  const launcher = await buildProgram(folder.path('dist'), { root: folder.root, parts });
  folder.write('node_modules/outside/index.js', 'exports.mark = "!";');

  expect([node(folder, launcher).status, folder.report()]).toEqual([0, 'main compiled']);
  expect(node(folder, launcher, '--go').stdout).toBe('true print("Zoë")!\n');
  expect(folder.report()).toBe('main cached, extra compiled');
});

describe('an unexpected fault', () => {
  function withFault(fault: string) {
    const folder = scratch({ 'fault.cjs': `const fail = () => { throw new Error('planted'); }; ${fault}` });
    Object.assign(folder.env, { NODE_OPTIONS: '--require ./fault.cjs' });
    return folder;
  }
  const inPrint =
    'Buffer.from = ((from) => (text, ...rest) => /thrown/.test(text) && text.length < 99 ? fail() : from(text, ...rest))(Buffer.from);';

  it.each([
    ['in a command', inPrint],
    ['in a callback', 'setImmediate(fail);'],
  ])('%s takes two lines, which say how to see its stack', (_, fault) => {
    expect(withFault(fault).run('roll', '6', '--seed', '1')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^pavilion: .*fault: Error: planted\n.*PAVILION_DEBUG=1.*\n$/),
    });
  });

  it('names the source file and line with PAVILION_DEBUG', () => {
    const folder = withFault(inPrint);
    Object.assign(folder.env, { PAVILION_DEBUG: '1' });
    const [, file, line] = /(source\/\S+):(\d+):\d+/.exec(folder.run('roll', '6').stderr);
    expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain('Buffer.from(');
  });
});

it.each([
  [
    'whose Segmenter crashes',
    "Intl.Segmenter.prototype.segment = () => process.kill(process.pid, 'SIGSEGV');",
  ],
  ['with no Intl', 'delete globalThis.Intl;'],
])('a Node %s takes and draws any name', async (_, lack) => {
  const folder = scratch({ 'lack.cjs': lack, 'HiScores.txt': '山田 Zoë 👍🏽,99\n' });
  Object.assign(folder.env, { NODE_OPTIONS: '--require ./lack.cjs' });
  expect(folder.run('cricket', 'Zoë', 'Ζωή').stdout).toContain('Ζωή');
  await (await openApp(folder)).see(/山田 Zoë .* 99/);
});

describe('a clone', () => {
  /** The project's scripts and packages, around a program of one line. */
  function clone(program: string) {
    const folder = scratch({ 'source/cli.ts': main(program), 'package.json': '{ "type": "module" }' });
    for (const name of ['build.mjs', 'dev.mjs', 'start.cjs', 'bundle'])
      cpSync(`scripts/${name}`, folder.path(`scripts/${name}`), { recursive: true });
    for (const entry of [...Object.values(projectParts).slice(1), markerEntry])
      folder.write(entry, 'export {};');
    for (const name of ['machines', 'node_modules']) mkdirSync(folder.path(name), { recursive: true });
    for (const name of ['esbuild', 'unicode-segmenter'])
      symlinkSync(resolve('node_modules', name), folder.path(`node_modules/${name}`));
    return folder;
  }
  const main = (program: string) => `export const featuresUsed: string[] = [];\n${program}`;

  it('that npm did not build is built as it starts', () => {
    const folder = clone('console.log(process.argv[2]);');
    expect(node(folder, 'scripts/start.cjs', 'hello')).toMatchObject({ status: 0, stdout: 'hello\n' });
  });

  it('that cannot be built says how', () => {
    const folder = scratch({ 'scripts/start.cjs': readFileSync('scripts/start.cjs') });
    expect(node(folder, 'scripts/start.cjs')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('npm ci && npm run build'),
    });
  });

  it('under npm run dev restarts at each change, outlives a bad one, and names the line of a fault', async () => {
    const folder = clone("console.log('first', process.argv[2], process.pid); setInterval(() => {}, 1000);");
    function save(program: string) {
      folder.write('source/.saving', main(program));
      renameSync(folder.path('source/.saving'), folder.path('source/cli.ts'));
    }
    const dev = inTerminal(folder, process.execPath, ['scripts/dev.mjs', 'word']);
    const [, pid] = /first word (\d+)/.exec(await dev.see(/first word \d+/));
    save('const = ;');
    await dev.see('The build failed');
    expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH');
    save("function wellNamed() { return new Error('here').stack; }\nconsole.log(wellNamed());");
    await dev.see('at wellNamed (source/cli.ts:2:', 'Ended with 0');
    dev.child.write(key.ctrlC);
    expect(await dev.exited).toMatchObject({ exitCode: 0 });
  });
});

it('every Node that package.json admits suits every package that is installed', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const refusing = Object.keys(packages).filter(
    (name) => !semver.subset(engines.node, packages[name].engines?.node ?? '*'),
  );
  expect(refusing).toEqual([]);
});
