import { chmodSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { enteredOnce, everythingIn, rollsFor } from '../storage/support/store.ts';
import { scratch, shippedScores } from '../support/scratch.ts';
import { jsonOf, roster, textOf, words } from './support/calls.ts';

const files = { 'Characters.csv': roster, 'HiScores.txt': shippedScores };
const cricket = `cricket Asha Ben --rolls ${rollsFor(30, 20)}`;

describe.each([
  [cricket, { 'HiScores.txt': enteredOnce }],
  ['characters Cy Di --seed 7', { 'Characters.csv': `${roster}Cy,11,18\nDi,15,17\n` }],
  [
    'encounter ben asha --rolls 2,6',
    { 'Characters.csv': 'name,strength,skill\nAsha,24,14\nBen,8,11\nGhost,0,5\n' },
  ],
  ['match --overs 1 --seed 7', {}],
])('%s', (line, changes) => {
  it('changes no file without --save; with it, stores the game, which replay shows as it was', () => {
    const folder = scratch(files);
    const tables = () => Object.fromEntries(Object.keys(files).map((name) => [name, folder.read(name)]));
    const game = jsonOf(line, folder);
    expect([everythingIn(folder), tables()]).toEqual([Object.keys(files), files]);

    const text = textOf(`${line} --save`, folder);
    expect(textOf('replay', folder)).toBe(text);
    expect(jsonOf('replay', folder)).toEqual(game);
    expect(tables()).toEqual({ ...files, ...changes });
  });
});

it('replay shows the latest game or the one named, with the table as that game left it', () => {
  const folder = scratch(files);
  const first = jsonOf(`${cricket} --save`, folder);
  const [name] = folder.list('data/games/finished');
  const second = jsonOf('cricket --seed 48213 --save', folder);
  expect(jsonOf('replay', folder)).toEqual(second);
  expect(jsonOf(`replay data/games/finished/${name}`, folder)).toEqual(first);
});

it('replay names a damaged save and passes over it', () => {
  const folder = scratch({ 'data/games/bad.json': '{' });
  const stdout = textOf('match --overs 1 --save', folder);
  const stderr = 'pavilion: passing over bad.json: is damaged: it is not JSON\n';
  expect(folder.run('replay')).toEqual({ status: 0, stdout, stderr });
});

it('a score that cannot be written is kept, and goes in with the next --save', () => {
  const folder = scratch(files);
  chmodSync(folder.path('HiScores.txt'), 0o444);
  const stderr = expect.stringMatching(/it is read-only\n.*The game is kept/);
  expect(folder.run(...words(`${cricket} --save`))).toEqual({ status: 1, stdout: '', stderr });
  chmodSync(folder.path('HiScores.txt'), 0o644);
  jsonOf(`cricket --rolls ${rollsFor(0, 0)} --save`, folder);
  expect(folder.read('HiScores.txt')).toBe(enteredOnce);
});

it('a strength that play takes past what may be typed is stored and read again, as is a death', () => {
  const folder = scratch({ 'Characters.csv': 'Big,9999,9999\nSmall,1,0\n' });
  jsonOf('encounter Big Small --rolls 6,1 --save', folder);
  expect(jsonOf('characters', folder).characters).toEqual([
    { name: 'Big', strength: 11_998, skill: 11_998 },
    { name: 'Small', strength: 0, skill: 0 },
  ]);
});
