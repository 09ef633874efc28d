import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { finishLeftovers } from '../../source/storage/finish.ts';
import { shippedScores } from '../support/scratch.ts';
import { faults, forEachCall, meddling } from './support/faults.ts';
import { enteredOnce, gameOf, playerIn, store } from './support/store.ts';

const game = gameOf(30, 20);
const gone = [{ error: { message: expect.stringContaining('its folder has gone') } }];

describe('a waiting score', () => {
  function waitingFor(scores: string, data = 'data') {
    const folder = store({ [scores]: shippedScores });
    playerIn(folder, data, scores).seal(game);
    return { ...folder, move: (from: string, to: string) => renameSync(folder.path(from), folder.path(to)) };
  }

  it.each([
    ['its data folder', 'old', 'new', 'old/HiScores.txt'],
    ['the folder that holds both its data and its table', 'old/data', 'new/data', 'old/HiScores.txt'],
  ])('follows %s when that is renamed', (_, data, movedData, scores) => {
    const folder = waitingFor(scores, data);
    folder.move('old', 'new');
    expect(finishLeftovers(playerIn(folder, movedData).paths)).toEqual([]);
    expect([folder.read('new/HiScores.txt'), folder.list()]).toEqual([enteredOnce, ['HiScores.txt', 'new']]);
    expect(folder.read('HiScores.txt')).toBe(shippedScores);
  });

  it('follows a renamed share once --scores names it, and enters no other table of that name', () => {
    const folder = waitingFor('9B/class.txt');
    folder.write('9A/class.txt', shippedScores);
    folder.move('9B', '10B');
    expect(finishLeftovers(playerIn(folder, 'data', '9A/class.txt').paths)).toMatchObject(gone);
    expect(finishLeftovers(playerIn(folder, 'data', '10B/class.txt').paths)).toEqual([]);
    expect(['9A/class.txt', '10B/class.txt'].map(folder.read)).toEqual([shippedScores, enteredOnce]);
    expect(existsSync(folder.path('9B'))).toBe(false);
  });

  it('goes on waiting while its folder is away, and enters when that is made again', () => {
    const folder = waitingFor('9B/class.txt');
    rmSync(folder.path('9B'), { recursive: true });
    expect(finishLeftovers(folder.paths)).toMatchObject(gone);
    mkdirSync(folder.path('9B'));
    expect([finishLeftovers(folder.paths), folder.read('9B/class.txt')]).toEqual([
      [],
      'Asha,30\nBen,20\n-,0\n-,0\n',
    ]);
  });
});

it.each(['kill', 'error'])(
  'after any %s, a score enters once in a folder that is made again with the table alone',
  (fault) => {
    forEachCall((at) => {
      const folder = store({ 'share/class.txt': shippedScores });
      const { paths, seal } = playerIn(folder, 'data', 'share/class.txt');
      seal(game);
      const { calls } = meddling(faults[fault](at), () => finishLeftovers(paths));
      const text = folder.read('share/class.txt');
      rmSync(folder.path('share'), { recursive: true });
      folder.write('share/class.txt', text);
      expect([finishLeftovers(paths), folder.read('share/class.txt')], `write ${at}`).toEqual([
        [],
        enteredOnce,
      ]);
      return calls;
    });
  },
);

describe('a game that format 1 left waiting', () => {
  const sample = new URL('../fixtures/v1/games/finished/cricket-virtual.json', import.meta.url);
  const entered = 'Ricky,12\nSachin,45\n李明,6\nZoë,21\n';
  const staged = { '.HiScores.txt.left.staged': entered };

  function left(files: Record<string, string>, changes: object = {}) {
    const folder = store(files);
    const save = {
      ...JSON.parse(readFileSync(sample, 'utf8')),
      scoreFile: { path: folder.paths.scores.path, named: true },
    };
    folder.write('data/games/left.json', JSON.stringify({ ...save, ...changes }));
    return folder;
  }

  it.each([
    ['before it noted a table', {}, { table: undefined }],
    ['with its table staged', staged, {}],
    ['with its staged table lost', {}, {}],
    ['after its table had landed', { 'HiScores.txt': entered }, {}],
  ])('%s is in once', (_, files, changes) => {
    const folder = left(files, changes);
    expect([...finishLeftovers(folder.paths), ...finishLeftovers(folder.paths)]).toEqual([]);
    expect([folder.read('HiScores.txt'), folder.list()]).toEqual([entered, ['HiScores.txt', 'data']]);
    expect(folder.list('data/games')).toEqual(['finished']);
  });

  it('is not replayed as if it had entered', () => {
    expect(left({}).run('replay').stdout).toContain('Nothing was saved; the table would be');
  });

  it('with its table staged is in once beside a classmate’s very same scores', () => {
    const folder = left({ ...staged, 'HiScores.txt': entered });
    finishLeftovers(folder.paths);
    expect(folder.read('HiScores.txt')).toBe('Ricky,12\nSachin,45\nZoë,21\nZoë,21\n');
  });

  it('follows its data folder when that is renamed', () => {
    const folder = left(
      { 'data/HiScores.txt': shippedScores },
      { table: undefined, scoreFile: { path: '/gone/HiScores.txt', named: false } },
    );
    expect([finishLeftovers(folder.paths), folder.read('data/HiScores.txt')]).toEqual([[], entered]);
  });
});
