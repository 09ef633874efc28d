import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { type Scratch, scratch } from '../support/scratch.ts';
import { inTerminal, into } from '../terminal/app.ts';

// These fetch the build tools from the registry, so they have a command of their own: npm run test:package.

/** npm's own settings are kept, less those that `npm run` adds for this package. */
const npmEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_|global_)?prefix)/.test(name),
  ),
);

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env: npmEnv, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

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

const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' });
const stateOf = (folder: string) =>
  filesIn(folder).map((file) => `${file} ${statSync(join(folder, file)).mtimeMs}`);

/** Plays a game as someone would who has only installed it: in an empty folder, with no option. */
async function expectToPlay(command: string, args: string[] = [], env = {}) {
  const user = scratch();
  const own = { PAVILION_DATA_DIR: '', HOME: user.root, XDG_DATA_HOME: user.path('share') };
  const app = inTerminal(user, command, args, { env: { ...env, ...own } });
  await app.see(/Sachin +45/, /Ricky +12/, /Brian +2/, /Monty +1/);
  await app.press(`${into.realCricket}6ol4ob`, 'Asha wins by 2 runs');
  await app.press('q');
  expect(await app.exited).toMatchObject({ exitCode: 0 });
  const written = filesIn(user.root).filter((file) => file.endsWith('HiScores.txt'));
  expect(written.map(user.read)).toEqual(['Ricky,12\nSachin,45\nBen,4\nAsha,6\n']);
}

describe('outside the checkout', { timeout: 600_000 }, () => {
  it('the tarball holds only what is needed, and plays installed locally and globally', async () => {
    const folder = scratch();
    const clone = cloneInto(folder);
    run(clone, 'npm', 'ci');
    const tarball = join(clone, run(clone, 'npm', 'pack', '--silent').trim());
    const cache = `${process.platform}-${process.arch}.cache`;
    const built = [
      'LICENCES.txt',
      'app.js',
      `app.${cache}`,
      'commands.js',
      `commands.${cache}`,
      'pavilion.cjs',
    ];
    expect(run(clone, 'tar', '-tf', tarball).trim().split('\n').sort()).toEqual(
      ['README.md', 'package.json', ...built.map((file) => `dist/${file}`)]
        .map((file) => `package/${file}`)
        .sort(),
    );
    const notices = readFileSync(join(clone, 'dist/LICENCES.txt'), 'utf8')
      .split(/^-{78}$/m)
      .slice(1);
    const names = notices.map((notice) => notice.trim().split(' ')[0]);
    expect(names).toEqual(expect.arrayContaining(['ink', 'react', 'xstate', 'yoga-layout', 'commander']));
    expect(notices.filter((notice) => !/copyright/i.test(notice))).toEqual([]);

    const project = emptyProject(folder);
    run(project, 'npm', 'install', tarball);
    const installed = stateOf(project);
    await expectToPlay(join(project, 'node_modules/.bin/pavilion'));
    expect(stateOf(project)).toEqual(installed);

    mkdirSync(folder.path('global'));
    run(folder.root, 'npm', 'install', '--global', '--prefix', 'global', tarball);
    await expectToPlay(folder.path('global/bin/pavilion'));
  });

  it('a git URL plays after npm install, and through npx', async () => {
    const folder = scratch();
    const url = `git+${pathToFileURL(cloneInto(folder))}`;
    const project = emptyProject(folder);
    run(project, 'npm', 'install', url);
    await expectToPlay(join(project, 'node_modules/.bin/pavilion'));

    const npx = ['--yes', '--cache', folder.path('npx'), url];
    expect(run(folder.root, 'npx', ...npx, 'roll', '6', '--seed', '42')).toBe(
      '6 sided dice thrown, score 4\n',
    );
    const userconfig = run('.', 'npm', 'config', 'get', 'userconfig').trim();
    await expectToPlay('npx', npx, { ...npmEnv, npm_config_userconfig: userconfig, TERM: 'xterm-256color' });
  });
});
