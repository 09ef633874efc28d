import { mkdirSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { deleteSave } from '../../source/storage/delete-save.ts';
import { digest } from '../../source/storage/played-games.ts';
import { readBook } from '../../source/storage/records.ts';
import { cricketSave } from '../support/saves.mjs';
import { scratch } from '../support/scratch.ts';

const first = 'games/finished/first.json';
const caches = ['records.cache', 'records-games.cache'];
const twoGames = () =>
  scratch({
    [first]: cricketSave(1, { Asha: 12, Ben: 7 }),
    'games/finished/second.json': cricketSave(2, { Asha: 30, Ben: 31 }),
  });

function open(folder, trustsNames = true) {
  const reading = readBook(folder.path('games'), { trustsNames });
  for (let steps = 0; ; steps++) {
    const { done, value: book } = reading.next();
    if (done)
      return { book, steps, runs: book.all.tables.cricket.find(({ name }) => name === 'Asha')?.total };
  }
}

describe('the cache of the records', () => {
  it('gives the same book with no step for any game, and without its entries', () => {
    const folder = twoGames();
    const { book, steps } = open(folder);
    rmSync(folder.path('records-games.cache'));
    expect(steps).toBeGreaterThan(2);
    expect(open(folder)).toEqual({ book, steps: 0, runs: 42 });
  });

  it('notices a game that is added, copied, deleted, or swapped for another', () => {
    const folder = twoGames();
    open(folder);
    folder.write('games/waiting.json', cricketSave(3, { Asha: 100, Ben: 0 }));
    folder.write('games/unfinished.json', cricketSave(4, { Asha: 5, Ben: 0 }, { over: false }));
    expect(open(folder).runs).toBe(142);
    folder.write('games/finished/copy.json', folder.read('games/waiting.json'));
    expect(open(folder).runs).toBe(142);
    deleteSave(folder.path(first));
    expect(open(folder).runs).toBe(130);
    rmSync(folder.path('games/finished/second.json'));
    folder.write('games/finished/third.json', cricketSave(5, { Asha: 1, Ben: 0 }));
    expect(open(folder).runs).toBe(101);
  });

  it('notices, when it checks, a save that was damaged or mended where it lay', () => {
    const folder = twoGames();
    const whole = folder.read(first);
    open(folder);
    folder.write(first, '{');
    const damaged = [{ path: folder.path(first), message: 'first.json: is damaged: it is not JSON' }];
    expect(open(folder, false)).toMatchObject({ runs: 30, book: { damaged } });
    expect(open(folder).book.damaged).toEqual(damaged);
    folder.write(first, whole);
    expect(open(folder, false)).toMatchObject({ runs: 42, book: { damaged: [] } });
  });

  it.each([
    ['deleted', (folder, name) => rmSync(folder.path(name))],
    ['emptied', (folder, name) => folder.write(name, '')],
    ['cut short', (folder, name) => folder.write(name, folder.read(name).slice(0, -9))],
    [
      'changed in a figure',
      (folder, name) => folder.write(name, folder.read(name).replace(/"(score|total)":/g, '$&9')),
    ],
    [
      'a folder',
      (folder, name) => {
        rmSync(folder.path(name));
        mkdirSync(folder.path(name));
      },
    ],
  ])('loses nothing if it is %s', (_, spoil) => {
    const folder = twoGames();
    const { book } = open(folder);
    for (const name of caches) spoil(folder, name);
    expect(open(folder).book).toEqual(book);
    expect(folder.list()).toEqual(['games', ...caches].sort());
  });

  it('is made again if an earlier release wrote it, even where its lines would still parse', () => {
    const folder = twoGames();
    const { book } = open(folder);
    for (const name of caches) {
      const lines = folder
        .read(name)
        .replace(/"(score|total)":/g, '$&9')
        .split('\n');
      const jsons = lines.map((line) => line.slice(line.indexOf(' ') + 1));
      folder.write(name, jsons.map((json) => `${digest(`1 1.0.0 ${json}`)} ${json}`).join('\n'));
    }
    expect(open(folder).book).toEqual(book);
  });

  it('is not written where there is no game', () => {
    const folder = scratch();
    expect(open(folder).book.all.games).toBe(0);
    expect(folder.list()).toEqual([]);
  });
});
