import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { plantedOf } from '../corpus/corpus.mjs';
import { into } from '../e2e/app.ts';
import { isRoot, teacher } from '../storage/support/accounts.ts';
import { Terminal } from '../support/pty.mjs';
import { type Scratch, scratch } from '../support/scratch.ts';
import { npmEnv, stateOf } from './support/tools.ts';

/** Builds as someone whose new files are private, which must not keep the pupils out. */
function makePortable(...words: string[]) {
  const script = 'umask 077; npm run --silent portable -- "$@"';
  return spawnSync('sh', ['-c', script, 'sh', ...words], { env: npmEnv, encoding: 'utf8' });
}

/** A pupil with a home folder, and no program on the PATH. Root can write anywhere, so it takes another account. */
function pupil(folder: Scratch, name: string, uid: number) {
  const home = folder.path(name);
  const account = isRoot ? { uid, gid: uid } : {};
  mkdirSync(home, { recursive: true });
  if (isRoot) chownSync(home, uid, uid);
  const env = { PATH: folder.path('nothing'), HOME: home, TMPDIR: home, PAVILION_CACHE_DIR: '' };
  return {
    run: (cwd: string, command: string, ...words: string[]) =>
      spawnSync(command, words, { cwd, env, encoding: 'utf8', ...account }),
    open(cwd: string, command: string) {
      const app = new Terminal(command, [], { cwd, env, ...account });
      onTestFinished(async () => void (await app.kill()));
      return app;
    },
  };
}

const scoresOf = (name: string) =>
  join(
    name,
    process.platform === 'darwin' ? 'Library/Application Support' : '.local/share',
    'dice-pavilion/HiScores.txt',
  );

it('the portable folder runs where it is moved to, read-only, with no Node on the PATH', async () => {
  const folder = scratch({ 'asha/my dice.py': plantedOf('dice')[0].code });
  chmodSync(folder.root, 0o755);
  expect(makePortable(folder.path('built'))).toMatchObject({ status: 0, stderr: '' });
  const name = 'Dice Pavilion #1, 100%25 Zoë';
  const share = folder.path(name);
  const launcher = join(share, 'pavilion');
  renameSync(folder.path('built'), share);
  folder.write(`${name}/HiScores.txt`, 'Stray,99\n');
  const [asha, ben] = [pupil(folder, 'asha', teacher + 1), pupil(folder, 'ben', teacher + 2)];
  const before = stateOf(share);
  execFileSync('chmod', ['-R', 'a-w', share]);
  onTestFinished(() => void execFileSync('chmod', ['-R', 'u+w', share]));
  expect(asha.run(share, '/bin/sh', '-c', ': > new').stderr).toMatch(/permission denied/i);
  expect(asha.run(share, '/bin/sh', '-c', 'command -v node').stdout).toBe('');

  // Arguments, the current folder and exit codes all pass through the launcher.
  const inHome = (...words: string[]) => asha.run(folder.path('asha'), launcher, ...words);
  expect(inHome('roll', '6', '--seed', '42')).toMatchObject({
    status: 0,
    stdout: '6 sided dice thrown, score 4\n',
    stderr: '',
  });
  expect(inHome('roll', '7').status).toBe(2);
  expect(inHome('check', 'dice', 'my dice.py', '--out', 'marks.csv')).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(folder.read('asha/marks.csv')).toMatch(/my dice.*pass/);

  // A double click starts it in its own folder.
  const app = ben.open(share, launcher);
  expect(await app.see(/Sachin +45/)).not.toContain('Stray');
  await app.press(`${into.realCricket}6ol4ob`, 'Asha wins by 2 runs');
  await app.press('q');
  expect(await app.exited).toMatchObject({ exitCode: 0 });
  expect(folder.read(scoresOf('ben'))).toBe('Ricky,12\nSachin,45\nBen,4\nAsha,6\n');
  expect(existsSync(folder.path(scoresOf('asha')))).toBe(false);
  expect(stateOf(share)).toEqual(before);
});

it('a second build replaces only what the first made, and the folder has every licence', () => {
  const folder = scratch();
  const stick = folder.path('stick');
  expect(makePortable(stick).status).toBe(0);
  folder.write('stick/notes.txt', 'mine');
  folder.write('stick/program/stale.mjs', '');
  folder.write('stick/course/course.yaml', 'units: [');
  const modes = { '.': 0o2750, program: 0o750, pavilion: 0o700, course: 0o700 };
  for (const [path, mode] of Object.entries(modes)) chmodSync(join(stick, path), mode);
  expect(makePortable(stick).status).toBe(0);
  for (const [path, mode] of Object.entries(modes))
    expect(statSync(join(stick, path)).mode & 0o7777).toBe(mode);
  expect(folder.list('stick')).toEqual([
    'course',
    'licences',
    'made-by-dice-pavilion.txt',
    'notes.txt',
    'pavilion',
    'program',
  ]);
  expect(folder.list('stick/program')).toEqual(['dist', 'node', 'node_modules', 'scripts']);
  expect(folder.read('stick/licences/Node.txt')).toContain('Copyright Node.js contributors');
  expect(folder.read('stick/licences/Packages.txt')).toMatch(/^xstate \S+ \(MIT\)/m);
  expect(folder.read('stick/licences/pyodide/Pyodide.txt')).toContain('Mozilla Public License Version 2.0');
  expect(folder.read('stick/licences/pyodide/Python.txt')).toContain('PYTHON SOFTWARE FOUNDATION LICENSE');
  const named = folder.read('stick/licences/pyodide/README.txt').match(/\w+\.txt/g);
  expect([...new Set([...named, 'README.txt'])].sort()).toEqual(folder.list('stick/licences/pyodide').sort());

  // The course beside the launcher is read, unless the user names another.
  function complaintWith(more) {
    const options = { cwd: stick, env: { ...folder.env, ...more }, encoding: 'utf8' } as const;
    return spawnSync('./pavilion', ['exercises'], options).stderr;
  }
  expect(complaintWith({})).toContain('course.yaml');
  expect(complaintWith({ PAVILION_COURSE: folder.path('elsewhere') })).toContain('elsewhere');
  rmSync(join(stick, 'course'), { recursive: true });

  // A stick can be written, and still nothing goes on it, however the launcher is called.
  const before = stateOf(stick);
  symlinkSync(join(stick, 'pavilion'), folder.path('link'));
  const sheets = ['worksheet', 'encounter', '--pupils', '1', '--out'];
  for (const [nth, command] of [['./pavilion'], ['sh', 'pavilion'], ['../link']].entries()) {
    const [program, ...words] = [...command, ...sheets, `${nth}.html`];
    expect(spawnSync(program, words, { cwd: stick, env: folder.env }).status).toBe(0);
  }
  expect(folder.list()).toEqual(expect.arrayContaining(['0.html', '1.html', '2.html']));
  expect(stateOf(stick)).toEqual(before);
});

it.each([
  ['a folder that it did not make', ['theirs'], 'is left alone'],
  ['a file', ['theirs/program/work.py'], 'is left alone'],
  ["a Node's licence that is missing", ['new', 'nowhere'], '--node-licence'],
])('the build refuses %s, and changes nothing', (_, [target, licence], message) => {
  const folder = scratch({ 'theirs/program/work.py': 'print()' });
  const before = stateOf(folder.root);
  expect(makePortable(folder.path(target), ...(licence ? ['--node-licence', licence] : []))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(stateOf(folder.root)).toEqual(before);
});
