import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { plantedOf } from '../corpus/corpus.mjs';
import { inTerminal, into } from '../e2e/app.ts';
import { type Scratch, scratch } from '../support/scratch.ts';
import { fetchTool, filesIn, npmEnv, run, stateOf } from './support/tools.ts';

// These fetch the build tools from the registry, so they have a command of their own: npm run test:package.

/** The working tree as a repository of its own, so that what is not yet committed is tried too. */
function cloneInto(folder: Scratch): string {
  const clone = folder.path('clone');
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
  for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(clone, file));
  run(clone, 'git', 'init');
  run(clone, 'git', 'add', '.');
  run(clone, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Copy');
  return clone;
}

function emptyProject(folder: Scratch): string {
  folder.write('project/package.json', '{}');
  return folder.path('project');
}

/** Plays a game as someone would who has only installed it: in an empty folder, with no option. */
async function expectToPlay(command: string, args: string[] = [], env = {}) {
  const user = scratch();
  const own = {
    PAVILION_DATA_DIR: '',
    PAVILION_CACHE_DIR: '',
    HOME: user.root,
    XDG_DATA_HOME: user.path('share'),
  };
  const app = inTerminal(user, command, args, { env: { ...env, ...own } });
  await app.see(/Sachin +45/, /Ricky +12/, /Brian +2/, /Monty +1/);
  await app.press(`${into.realCricket}6ol4ob`, 'Asha wins by 2 runs');
  await app.press('q');
  expect(await app.exited).toMatchObject({ exitCode: 0 });
  const written = filesIn(user.root).filter((file) => file.endsWith('HiScores.txt'));
  expect(written.map(user.read)).toEqual(['Ricky,12\nSachin,45\nBen,4\nAsha,6\n']);
}

/** Python must start from where npm has put it, under this Node's permission model. */
function expectToMark(command: string, args: string[] = [], env = {}) {
  const teacher = scratch({ 'asha.py': plantedOf('characters')[0].code });
  const options = { cwd: teacher.root, env: { ...teacher.env, ...env }, encoding: 'utf8' } as const;
  expect(execFileSync(command, [...args, 'check', 'characters', 'asha.py'], options)).toMatch(/^asha +pass/);
}

const seededRoll = '6 sided dice thrown, score 4\n';
const installSection = /^## Install\n[^`]*```sh\n([^`]+)```/m.exec(readFileSync('README.md', 'utf8'))[1];
const [inClone, inProject, withNpx] = installSection.split('\n').map((line) => line.replace(/ +#.*/, ''));

describe('outside the checkout', { timeout: 600_000 }, () => {
  it('after npm ci --ignore-scripts, it starts, and packs only what is needed', async () => {
    const folder = scratch();
    const clone = cloneInto(folder);
    run(clone, 'npm', 'ci', '--ignore-scripts');
    expect(run(clone, 'npm', 'start', '--silent', '--', 'roll', '6', '--seed', '42')).toBe(seededRoll);

    rmSync(join(clone, 'dist'), { recursive: true });
    const tarball = join(clone, run(clone, 'npm', 'pack', '--silent').trim());
    const packed = run(clone, 'tar', '-tf', tarball).trim().replaceAll('package/', '').split('\n');
    expect(packed).toEqual(expect.arrayContaining(['dist/pavilion.mjs', 'dist/marker.mjs']));
    expect(packed.filter((file) => !/^dist\/(?:course\/|[\w-]+\.mjs(\.map)?$)/.test(file)).sort()).toEqual([
      'README.md',
      'dist/LICENCES.txt',
      'dist/python.zip',
      'package.json',
      'scripts/compile-cache.cjs',
      'scripts/start.cjs',
    ]);
    const notices = readFileSync(join(clone, 'dist/LICENCES.txt'), 'utf8')
      .split(/^-{78}$/m)
      .slice(1);
    const names = notices.map((notice) => notice.trim().split(' ')[0]);
    expect(names).toEqual(expect.arrayContaining(['ink', 'react', 'xstate', 'yoga-layout', 'commander']));
    expect(notices.at(-1)).toContain('PYTHON SOFTWARE FOUNDATION LICENSE');
    expect(notices.filter((notice) => !/copyright/i.test(notice))).toEqual([]);

    const project = emptyProject(folder);
    run(project, 'npm', 'install', tarball);
    const installed = stateOf(project);
    await expectToPlay(join(project, 'node_modules/.bin/pavilion'));
    expectToMark(join(project, 'node_modules/.bin/pavilion'));
    expect(stateOf(project)).toEqual(installed);
  });

  it.each([
    ['10', '20'],
    ['11', '22'],
    ['12', '24'],
    ['12', '26'],
  ])("the README's install commands work with npm %s on Node %s", async (npm, node) => {
    const folder = scratch();
    const clone = cloneInto(folder);
    const tools = [fetchTool(folder, 'npm', npm), fetchTool(folder, 'node', node)];
    const env = {
      ...npmEnv,
      PATH: [...tools, process.env.PATH].join(delimiter),
      TERM: 'xterm-256color',
      npm_config_userconfig: run('.', 'npm', 'config', 'get', 'userconfig').trim(),
      npm_config_cache: run('.', 'npm', 'config', 'get', 'cache').trim(),
      npm_config_prefix: folder.path('global'),
      npm_config_yes: 'true',
    };
    const withUrl = (line: string) => line.replace('file:///path/to/clone', pathToFileURL(clone).href);
    const shell = (cwd: string, line: string) =>
      execFileSync('sh', ['-c', withUrl(line)], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
    expect(shell(clone, 'npm -v; node -v')).toMatch(new RegExp(`^${npm}\\..*\nv${node}\\.`));

    shell(clone, inClone);
    await expectToPlay(folder.path('global/bin/pavilion'), [], { PATH: env.PATH });

    expectToMark(folder.path('global/bin/pavilion'), [], { PATH: env.PATH });

    const project = emptyProject(folder);
    shell(project, inProject);
    expectToMark(join(project, 'node_modules/.bin/pavilion'), [], { PATH: env.PATH });
    await expectToPlay(join(project, 'node_modules/.bin/pavilion'), [], { PATH: env.PATH });

    // npx keeps what it installs in npm's cache.
    env.npm_config_cache = folder.path('npx');
    expect(shell(folder.root, `${withNpx} roll 6 --seed 42`)).toBe(seededRoll);
    await expectToPlay('npx', withUrl(withNpx).split(' ').slice(1), env);
  });
});
