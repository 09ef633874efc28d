import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../machines/lists.ts';
import { withLock } from '../../source/storage/lock.ts';
import { Journal } from './support/journal.ts';
import {
  enteredOnce,
  gameOf,
  launch,
  leaveLock,
  preload,
  rollsFor,
  type Store,
  store,
} from './support/store.ts';
import { slots } from './support/tables.ts';

describe('a lock', () => {
  it('is held during the work, and let go even if that throws', () => {
    const { path } = store();
    const work = () => {
      throw new Error(`held: ${existsSync(path('HiScores.txt.lock'))}`);
    };
    expect(() => withLock(path('HiScores.txt'), work)).toThrow('held: true');
    expect(existsSync(path('HiScores.txt.lock'))).toBe(false);
  });

  it.each([
    ['five seconds ago', 5],
    ['before the clock was put back', -3600],
  ])('that a killed process left %s frees itself', (_, age) => {
    const folder = store();
    leaveLock(folder.path('HiScores.txt'), age);
    folder.finish(gameOf(30, 20));
    expect([folder.read('HiScores.txt'), folder.list()]).toEqual([enteredOnce, ['HiScores.txt', 'data']]);
  });

  it('frees itself even if a process was killed while freeing it', () => {
    const folder = store();
    leaveLock(folder.path('HiScores.txt'), 9);
    leaveLock(folder.path('HiScores.txt.lock'), 5);
    folder.finish(gameOf(30, 20));
    expect([folder.read('HiScores.txt'), folder.list()]).toEqual([enteredOnce, ['HiScores.txt', 'data']]);
  });
});

describe('twenty processes at once, which find a stale lock,', () => {
  async function crowd(folder: Store, file: string, wordsOf: (nth: number) => string) {
    leaveLock(folder.path(file), 60);
    const ends = await Promise.all(
      range(20).map((nth) => launch(folder, ...wordsOf(nth).split(' '), '--save')),
    );
    expect(ends.filter(({ status }) => status !== 0)).toEqual([]);
    expect(folder.list('data/games')).toEqual(['finished']);
    expect(folder.list('data/games/finished')).toHaveLength(20);
  }

  it('leave the true best four', async () => {
    const folder = store();
    await crowd(
      folder,
      'HiScores.txt',
      (nth) => `cricket A${nth} B${nth} --rolls ${rollsFor(50 + nth, nth)}`,
    );
    expect(folder.json('scores').topScores).toEqual(slots('A19 69, A18 68, A17 67, A16 66'));
  });

  it('leave all of their characters', async () => {
    const folder = store({ 'Characters.csv': '' });
    await crowd(folder, 'Characters.csv', (nth) => `characters A${nth} B${nth}`);
    const names = folder.json('characters').characters.map(({ name }) => name);
    expect(names.sort()).toEqual(
      range(20)
        .flatMap((nth) => [`A${nth}`, `B${nth}`])
        .sort(),
    );
  });
});

describe('when another copy cuts in just before the lock is taken', () => {
  it('its scores are kept', () => {
    const folder = store();
    const other = `cricket Cy Di --rolls ${rollsFor(50, 0)} --save --data-dir other`;
    preload(folder, 'cut-in.cjs', { CUT_IN_AT: 'HiScores.txt.lock', CUT_IN: other });
    const { topScores } = folder.json('cricket', 'Asha', 'Ben', '--rolls', rollsFor(30, 20), '--save');
    expect(topScores).toEqual(slots('Cy 50, Sachin 45, Asha 30, Ben 20'));
  });

  it('a waiting game that both set out to enter goes in once', () => {
    const folder = store();
    new Journal(folder.paths).write(gameOf(30, 20), true);
    preload(folder, 'cut-in.cjs', { CUT_IN_AT: 'HiScores.txt.lock', CUT_IN: 'match --overs 1 --save' });
    folder.json('match', '--overs', '1', '--save');
    expect(folder.read('HiScores.txt')).toBe(enteredOnce);
    expect(folder.list('data/games/finished')).toHaveLength(3);
  });

  it.each([
    ['characters Cy Di --seed 1', 'characters CY Ed --rolls 1,1,1,1,1,1,1,1', 'CY is already', 'CY,11,11'],
    [
      'encounter Asha Ben --rolls 1,6',
      'encounter Asha Ben --rolls 6,1',
      'Asha has just changed',
      'Asha,24,14',
    ],
  ])('%s does not write over its characters', (ours, theirs, cause, row) => {
    const folder = store({ 'Characters.csv': 'Asha,22,14\nBen,10,11\n' });
    preload(folder, 'cut-in.cjs', { CUT_IN_AT: 'Characters.csv.lock', CUT_IN: `${theirs} --save` });
    expect(folder.run(...ours.split(' '), '--save')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(folder.read('Characters.csv')).toContain(row);
  });
});
