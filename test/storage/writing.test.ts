import { chmodSync, chownSync, lstatSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { changeRoster } from '../../source/storage/change-roster.ts';
import { resetScores } from '../../source/storage/change-scores.ts';
import { shippedScores } from '../support/scratch.ts';
import { enteredOnce, gameOf, type Store, store } from './support/store.ts';
import { faultOf } from './support/tables.ts';

const addBen = ({ paths }: Store) =>
  changeRoster(paths.characters, (stored) => [...stored, { name: 'Ben', strength: 10, skill: 11 }]);
const enterGame = ({ finish }: Store) => finish(gameOf(30, 20));
const reset = ({ paths }: Store) => resetScores(paths.scores);
const backups = (folder: Store) => folder.list().filter((name) => name.endsWith('.bak'));

describe('HiScores.txt is written for the exam’s own program', () => {
  it.each([
    [4, 12, 'Ricky,12\nSachin,45\nAsha,4\nBen,12\n'],
    [2, 2, 'Ricky,12\nSachin,45\nBrian,2\nAsha,2\n'],
    [4, 4, 'Ricky,12\nSachin,45\nBen,4\nAsha,4\n'],
    [1, 0, shippedScores],
  ])('in slot order, after a game of %i to %i', (asha, ben, expected) => {
    const folder = store();
    folder.finish(gameOf(asha, ben));
    expect(folder.read('HiScores.txt')).toBe(expected);
    expect(folder.list()).toEqual(['HiScores.txt', 'data']);
  });

  it('as four lines of plain UTF-8, whatever form it had', () => {
    const folder = store({ 'HiScores.txt': Buffer.from('\ufeff"Zoë";7.0\r\n\r\nBob;3', 'utf16le') });
    folder.finish(gameOf(5, 0));
    expect(readFileSync(folder.path('HiScores.txt'))).toEqual(Buffer.from('Zoë,7\nBob,3\nAsha,5\n-,0\n'));
    expect(backups(folder)).toEqual([]);
  });

  it('without quotes around a name that can be typed', () => {
    const folder = store({ 'HiScores.txt': 'Bob ;),7\nCy,1\n' });
    folder.finish(gameOf(5, 0));
    expect(folder.read('HiScores.txt')).toMatch(/^Bob ;\),7\n/);
  });
});

it.each([
  ['Zoë', '\ufeffname,strength,skill\nZoë,1,2\n'],
  ['Zoe', 'name,strength,skill\nZoe,1,2\n'],
])('a roster with %s has a BOM only if Excel needs one', (name, text) => {
  const folder = store();
  changeRoster(folder.paths.characters, () => [{ name, strength: 1, skill: 2 }]);
  expect(folder.read('Characters.csv')).toBe(text);
});

it('a game that enters nobody leaves the file as it was typed', () => {
  const typed = 'Class 9B\nname;score\nA;9\nB;9\nC;9\nD;9\nE;9';
  const folder = store({ 'HiScores.txt': typed });
  expect(folder.finish(gameOf(9, 0))?.entered).toEqual([]);
  expect([folder.read('HiScores.txt'), backups(folder)]).toEqual([typed, []]);
});

describe.each([
  ['entering a game', 'HiScores.txt', shippedScores, enterGame, enteredOnce],
  ['a reset', 'HiScores.txt', shippedScores, reset, '-,0\n-,0\n-,0\n-,0\n'],
  [
    'adding a character',
    'Characters.csv',
    'Asha,0,14\n',
    addBen,
    'name,strength,skill\nAsha,0,14\nBen,10,11\n',
  ],
])('%s', (_, file, before, change, after) => {
  it('never overwrites a file that could not be read', () => {
    const folder = store({ [file]: 'Ricky,lots,1\n' });
    expect(faultOf(() => change(folder))).toContain(`${file} line 1: "lots"`);
    expect(folder.read(file)).toBe('Ricky,lots,1\n');
  });

  it('never replaces a read-only file', () => {
    const folder = store({ [file]: before });
    chmodSync(folder.path(file), 0o444);
    expect(faultOf(() => change(folder))).toBe(`${file}: cannot be written: it is read-only`);
    expect(folder.read(file)).toBe(before);
  });

  it.each(['600', '664', '666'])('keeps the permissions %s', (mode) => {
    const folder = store({ [file]: before });
    chmodSync(folder.path(file), mode);
    change(folder);
    expect([folder.read(file), statSync(folder.path(file)).mode.toString(8)]).toEqual([after, `100${mode}`]);
  });

  it.runIf(process.getuid?.() === 0)('keeps the owner and the group', () => {
    const folder = store({ [file]: before });
    chownSync(folder.path(file), 1234, 5678);
    change(folder);
    expect(statSync(folder.path(file))).toMatchObject({ uid: 1234, gid: 5678 });
  });

  it('keeps a symbolic link, and writes the file behind it', () => {
    const folder = store({ 'shared/real.txt': before });
    rmSync(folder.path(file), { force: true });
    symlinkSync('shared/real.txt', folder.path(file));
    change(folder);
    expect(lstatSync(folder.path(file)).isSymbolicLink()).toBe(true);
    expect([folder.read('shared/real.txt'), folder.list('shared')]).toEqual([after, ['real.txt']]);
  });
});

it('a chain of links to a file that is yet to be made is kept, and the file is made', () => {
  const folder = store();
  symlinkSync('link.csv', folder.path('Characters.csv'));
  symlinkSync('shared/real.csv', folder.path('link.csv'));
  addBen(folder);
  expect(folder.read('shared/real.csv')).toBe('name,strength,skill\nBen,10,11\n');
  expect(lstatSync(folder.path('link.csv')).isSymbolicLink()).toBe(true);
});

it('a roster is never written past the size that can be read', () => {
  const full = `${'A'.repeat(2 ** 20 - 10)},1,1\n`;
  const folder = store({ 'Characters.csv': full });
  expect(faultOf(() => addBen(folder))).toContain('it would pass the limit of 1 MiB');
  expect(folder.read('Characters.csv')).toHaveLength(full.length);
});

describe('a backup keeps what a rewrite would drop', () => {
  it.each([
    ['a title', 'HiScores.txt', 'Class 9B\nname,score\nRicky,12\n', enterGame],
    ['a header', 'HiScores.txt', 'Player,Runs\nRicky,12\n', enterGame],
    ['an extra column', 'HiScores.txt', 'Ricky,12,not out\n', enterGame],
    ['a fifth score', 'HiScores.txt', `${shippedScores}Ian,1\n`, enterGame],
    ['a table that is reset', 'HiScores.txt', shippedScores, reset],
    ['a title', 'Characters.csv', 'Heroes\r\nname,strength,skill\r\nAsha,22,14\r\n', addBen],
    ['an extra column', 'Characters.csv', 'name,strength,skill,luck\nAsha,22,14,7\n', addBen],
  ])('%s in %s', (_, file, typed, change) => {
    const folder = store({ [file]: typed });
    change(folder);
    expect(folder.read(file)).not.toBe(typed);
    expect(backups(folder).map((name) => [name, folder.read(name)])).toEqual([[`${file}.bak`, typed]]);
  });

  it('and never replaces an earlier backup, or repeats one', () => {
    const folder = store({ 'HiScores.txt.bak': 'older' });
    expect(reset(folder)).toBe(folder.path('HiScores.txt.2.bak'));
    folder.write('HiScores.txt', shippedScores);
    reset(folder);
    expect(backups(folder).map(folder.read)).toEqual([shippedScores, 'older']);
  });

  it('and is as private as its file', () => {
    const folder = store();
    chmodSync(folder.path('HiScores.txt'), 0o600);
    reset(folder);
    expect(statSync(folder.path('HiScores.txt.bak')).mode & 0o777).toBe(0o600);
  });
});
