import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import semver from 'semver';
import { describe, expect, it } from 'vitest';
import { dependencies, engines } from '../../package.json';
import { inTerminal, openApp } from '../e2e/app.ts';
import { builtProgram, chunksWith, copyProgram } from '../support/program.mjs';
import { key } from '../support/pty.mjs';
import { type Scratch, scratch } from '../support/scratch.ts';

const node = ({ root, env }: Scratch, ...args: string[]) =>
  spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' });

it("the app runs on React's production build", () => {
  expect(chunksWith('Minified React error')).not.toEqual([]);
  expect(chunksWith('Each child in a list should have a unique')).toEqual([]);
});

it('a command runs without the chunks that hold Ink and React', () => {
  const folder = scratch();
  const start = copyProgram(folder.root);
  const chunks = ['ink-box', 'react.transitional.element'].map(chunksWith);
  expect(chunks).not.toContainEqual([]);
  for (const chunk of new Set(chunks.flat())) rmSync(folder.path(`dist/${chunk}`));
  expect(node(folder, start, 'cricket', '--save')).toMatchObject({ status: 0, stderr: '' });
});

it("the app's first frame is drawn without the chunks that hold the judges", async () => {
  const folder = scratch();
  const start = copyProgram(folder.root);
  const dist = folder.path('dist');
  const holdsJudges = (map: string) => /source\/marker\/(?:judges|runs)\//.test(folder.read(`dist/${map}`));
  const maps = readdirSync(dist).filter((name) => name.endsWith('.map') && holdsJudges(name));
  expect(maps).not.toEqual([]);
  for (const map of maps) rmSync(join(dist, map.replace('.map', '')));
  await inTerminal(folder, process.execPath, [start]).see('Resume or replay');
});

it('the notices of what Pyodide contains are those of the version that is installed', () => {
  expect(readFileSync('scripts/notices/README.txt', 'utf8')).toContain(`Pyodide ${dependencies.pyodide} `);
});

it("Python's library has the bytecode of the harness and of what a start imports, beside their sources", () => {
  const names: string[] = [];
  unzipSync(readFileSync(join(builtProgram(), '../../dist/python.zip')), {
    filter: ({ name }) => names.push(name) < 0,
  });
  const harness = readdirSync('source/marker/python/harness').map((name) => `_marker/${name}`);
  const sources = [...harness.filter((name) => name.endsWith('.py')), 'random.py', 'asyncio/events.py'];
  expect(names).toEqual(expect.arrayContaining(sources.flatMap((name) => [name, `${name}c`])));
});

it('DEV=true, which Ink takes as a call for its developer tools, changes nothing', async () => {
  const app = await openApp(scratch(), [], { env: { DEV: 'true' } });
  expect(app.output).not.toContain('devtools');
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
    const folder = scratch({
      'source/cli.ts': program,
      'source/marker/python/child.ts': '',
      'package.json': '{ "type": "module" }',
    });
    cpSync('scripts', folder.path('scripts'), { recursive: true });
    for (const name of ['machines', 'node_modules']) mkdirSync(folder.path(name));
    for (const name of ['esbuild', 'unicode-segmenter'])
      symlinkSync(resolve('node_modules', name), folder.path(`node_modules/${name}`));
    folder.write('source/course/course.yaml', 'units: []');
    return folder;
  }

  it('bundles CommonJS packages that require modules of Node', () => {
    const folder = clone(`import('old').then((old) => console.log(old.default.join('a', 'b')));`);
    const files = {
      'node_modules/old/package.json': '{ "name": "old" }',
      'node_modules/old/index.js': "exports.join = require('path').posix.join;",
    };
    for (const [name, content] of Object.entries(files)) folder.write(name, content);
    expect(node(folder, 'scripts/build.mjs').status).toBe(0);
    rmSync(folder.path('node_modules/old'), { recursive: true });
    expect(node(folder, 'scripts/start.cjs').stdout).toBe('a/b\n');
  });

  it('that npm did not build is built as it starts', () => {
    const folder = clone('console.log(process.argv[2]);');
    expect(node(folder, 'scripts/start.cjs', 'hello')).toMatchObject({ status: 0, stdout: 'hello\n' });
  });

  it('that cannot be built says how', () => {
    const folder = scratch();
    for (const script of ['scripts/start.cjs', 'scripts/compile-cache.cjs'])
      folder.write(script, readFileSync(script));
    expect(node(folder, 'scripts/start.cjs')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('npm ci && npm run build'),
    });
  });

  it('under npm run dev restarts at each change, outlives a bad one, and names the line of a fault', async () => {
    const folder = clone("console.log('first', process.argv[2], process.pid); setInterval(() => {}, 1000);");
    function save(program: string) {
      folder.write('source/.saving', program);
      renameSync(folder.path('source/.saving'), folder.path('source/cli.ts'));
    }
    const dev = inTerminal(folder, process.execPath, ['scripts/dev.mjs', 'word'], { columns: 200 });
    const [, pid] = /first word (\d+)/.exec(await dev.see(/first word \d+/));
    save('const = ;');
    await dev.see('The build failed');
    expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH');
    save("function wellNamed() { return new Error('here').stack; }\nconsole.log(wellNamed());");
    await dev.see(/at wellNamed \(\S*source\/cli\.ts:1:/, 'Ended with 0');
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
