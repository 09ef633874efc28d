import { execFileSync, spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { guardOutFile } from '../../source/commands/out-file.ts';
import { builtProgram } from '../support/program.mjs';
import { scratch } from '../support/scratch.ts';

function classroom() {
  const folder = scratch({
    'data/Characters.csv': 'roster',
    'data/games/finished/one.json': '{}',
    'mine.csv': 'scores',
    'names.csv': 'Asha',
    'old.csv': 'an earlier report',
    'class/finn.java': '',
  });
  const { path } = folder;
  symlinkSync(path('data/Characters.csv'), path('soft.csv'));
  linkSync(path('data/Characters.csv'), path('hard.csv'));
  symlinkSync(path('data'), path('shortcut'));
  symlinkSync(path('data/settings.json'), path('dangling.csv'));
  symlinkSync(path('data/games/finished/one.json'), path('game.csv'));
  symlinkSync(path('names.csv'), path('names.html'));
  mkdirSync(path('folder.csv'));
  execFileSync('mkfifo', [path('pipe.csv'), path('pipe.html')]);
  const options = { dataDir: path('data'), scores: path('mine.csv') };
  return { ...folder, guard: (out) => guardOutFile(path(out), options, [path('names.csv')]) };
}

it.each([
  ['data/Characters.csv', 'is the roster'],
  ['shortcut/characters.CSV', 'is the roster'],
  ['class/Characters.csv', 'is the roster'],
  ['soft.csv', 'is the roster'],
  ['hard.csv', 'is the roster'],
  ['mine.csv', 'is the top scores'],
  ['dangling.csv', 'is the settings'],
  ['game.csv', 'is a saved game'],
  ['names.csv', 'one of the files that this command reads'],
  ['names.html', 'one of the files that this command reads'],
  ['folder.csv', 'it is a folder'],
  ['pipe.csv', 'not a regular file'],
])('--out %s is refused', (out, message) => expect(() => classroom().guard(out)).toThrow(message));

it.each(['new.csv', 'old.csv', 'data/league.csv'])('--out %s is allowed', (out) => {
  const { guard, path } = classroom();
  expect(guard(out)).toBe(path(out));
});

it.each([
  ['check dice class --out data/Characters.csv', 2],
  ['check dice class --out pipe.csv', 1],
  ['worksheet cricket --names names.csv --out names.html', 2],
  ['records --out hard.csv', 2],
])('"%s" is refused before any work', (words, code) => {
  const { run, read, path } = classroom();
  expect(run(...words.split(' '))).toMatchObject({ status: code, stdout: '' });
  expect([read('data/Characters.csv'), read('names.csv'), statSync(path('pipe.csv')).isFIFO()]).toEqual([
    'roster',
    'Asha',
    true,
  ]);
});

it.each([
  ['check dice class --out old.csv', /finn +unsure/],
  ['worksheet cricket --out new.html', /Answer key/],
  ['records --out old.csv', /Records of 0 finished games/],
])('"%s" still prints its results when the write fails', (words, results) => {
  const { root, env, read, list } = classroom();
  const before = list();
  const call = ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, builtProgram(), ...words.split(' ')];
  const { status, stdout, stderr } = spawnSync('sh', call, {
    cwd: root,
    env: { ...env, PAVILION_CACHE_DIR: 'off' },
    encoding: 'utf8',
  });
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringMatching(results),
    expect.stringContaining('No file was written.'),
  ]);
  expect([read('old.csv'), list()]).toEqual(['an earlier report', before]);
});
