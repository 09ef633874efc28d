import { copyFileSync, renameSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { deleteSave } from '../../source/storage/delete-save.ts';
import { finishLeftovers } from '../../source/storage/finish.ts';
import { readSavedGames } from '../../source/storage/saves.ts';
import { shippedScores } from '../support/scratch.ts';
import { intercepting } from './support/faults.ts';
import { Journal } from './support/journal.ts';
import { enteredOnce, gameOf, store } from './support/store.ts';
import { faultOf } from './support/tables.ts';

describe('a score made while the file is bad', () => {
  function keptWaiting() {
    const folder = store({ 'HiScores.txt': 'Ricky,lots\n' });
    const journal = new Journal(folder.paths);
    const fault = faultOf(() => journal.conclude(gameOf(30, 20)));
    return { ...folder, journal, fault };
  }

  it('is kept with its game, and reported at each start', () => {
    const { paths, journal, fault } = keptWaiting();
    expect(finishLeftovers(paths)).toMatchObject([
      { game: { path: journal.path }, error: { message: fault } },
    ]);
  });

  it.each<[string, (folder: ReturnType<typeof keptWaiting>) => unknown]>([
    ['at the next start', ({ paths }) => finishLeftovers(paths)],
    ['when its own game tries again', ({ journal }) => journal.conclude(gameOf(30, 20))],
    [
      'with any --save, in the file that it was made for',
      ({ json }) => json('match', '--save', '--scores', 'other.txt'),
    ],
  ])('lands once the file is mended, %s', (_, recover) => {
    const folder = keptWaiting();
    folder.write('HiScores.txt', shippedScores);
    recover(folder);
    expect(folder.read('HiScores.txt')).toBe(enteredOnce);
    recover(folder);
    expect([folder.read('HiScores.txt'), folder.list('data/games')]).toEqual([enteredOnce, ['finished']]);
  });

  it('is not entered by a replay', () => {
    const folder = keptWaiting();
    folder.write('HiScores.txt', shippedScores);
    expect(folder.json('replay').winner).toBe('Asha');
    expect(folder.read('HiScores.txt')).toBe(shippedScores);
  });

  it('is dropped if its save is deleted', () => {
    const folder = keptWaiting();
    deleteSave(folder.journal.path);
    expect(finishLeftovers(folder.paths)).toEqual([]);
  });
});

it('scores that waited go in in the order that they were made', () => {
  const folder = store({ 'HiScores.txt': 'A,9\nB,9\nC,9\n' });
  onTestFinished(() => void vi.useRealTimers());
  for (const [name, time, game] of [
    ['z.json', '2011-05-01', gameOf(0, 5)],
    ['a.json', '2011-05-02', gameOf(5, 0)],
  ] as const) {
    vi.setSystemTime(time);
    const journal = new Journal(folder.paths);
    journal.write(game, true);
    renameSync(journal.path, folder.path(`data/games/${name}`));
  }
  finishLeftovers(folder.paths);
  expect(folder.read('HiScores.txt')).toBe('A,9\nB,9\nC,9\nBen,5\n');
});

it('a game that cannot be filed as finished is in the scores once, and is not called unsaved', () => {
  const folder = store({ 'data/games/finished': 'a file in the way' });
  expect(folder.finish(gameOf(30, 20))?.entered).toHaveLength(2);
  expect(finishLeftovers(folder.paths)).toEqual([]);
  expect(folder.read('HiScores.txt')).toBe(enteredOnce);
});

it('a finished game that is copied back does not go in again, even if the score file has gone', () => {
  const folder = store();
  folder.finish(gameOf(30, 20));
  const [{ path }] = readSavedGames(folder.paths.games).games;
  copyFileSync(path, folder.path(`data/games/${basename(path)}`));
  renameSync(folder.path('HiScores.txt'), folder.path('last-term.txt'));
  finishLeftovers(folder.paths);
  expect([folder.list(), folder.list('data/games')]).toEqual([['data', 'last-term.txt'], ['finished']]);
});

it('looking for leftovers reads nothing in the finished folder', () => {
  const folder = store();
  folder.finish(gameOf(30, 20));
  const [finished] = folder.list('data/games/finished');
  const waiting = new Journal(folder.paths);
  waiting.write(gameOf(1, 0), true);
  const reads = [];
  const note = ({ given, proceed }) => {
    reads.push(given[0]);
    return proceed();
  };
  intercepting(['readFileSync', 'readdirSync'], note, () => finishLeftovers(folder.paths));
  expect(reads).toContain(waiting.path);
  expect(reads.filter((path) => path.endsWith('finished') || path.endsWith(finished))).toEqual([]);
});
