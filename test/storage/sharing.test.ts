import { spawn } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../machines/lists.ts';
import { bestFirst } from '../../machines/scores/top-scores.ts';
import { changeRoster } from '../../source/storage/change-roster.ts';
import { FileBusy } from '../../source/storage/file-error.ts';
import { finishLeftovers } from '../../source/storage/finish.ts';
import { withLock } from '../../source/storage/lock.ts';
import { readRoster } from '../../source/storage/roster.ts';
import { readScores } from '../../source/storage/scores.ts';
import { copyProgram } from '../support/program.mjs';
import { shippedScores } from '../support/scratch.ts';
import { isSoak } from '../support/soak.ts';
import { classroom, isRoot } from './support/accounts.ts';
import { intercepting, meddling } from './support/faults.ts';
import {
  enteredOnce,
  gameOf,
  leaveClaim,
  leaveLock,
  playerIn,
  preload,
  rollsFor,
  type Store,
  store,
} from './support/store.ts';
import { slots } from './support/tables.ts';

describe.each([
  ['a save', ({ path }: Store, work) => withLock(path('Characters.csv'), work), leaveLock],
  ['a table', ({ paths }: Store, work) => changeRoster(paths.characters, work), leaveClaim],
])('the lock on %s', (_, locking, leave) => {
  it('is held during the work, and let go even if that throws', () => {
    const folder = store();
    const work = () => {
      throw new Error(`held: ${folder.list().some((name) => name.endsWith('.lock'))}`);
    };
    expect(() => locking(folder, work)).toThrow('held: true');
    expect(folder.list()).toEqual(['HiScores.txt']);
  });

  it('makes a second writer give way at once', () => {
    const folder = store();
    expect(() => locking(folder, () => locking(folder, () => []))).toThrow(FileBusy);
  });

  it.each([
    ['five seconds ago', 5],
    ['before the clock was put back', -3600],
  ])('frees itself if a killed process left it %s', (_, age) => {
    const folder = store();
    leave(folder.path('Characters.csv'), age);
    locking(folder, () => []);
    expect(folder.list().filter((name) => name.endsWith('.lock'))).toEqual([]);
  });
});

it('a game waits while another program keeps the lock fresh, and then goes in', () => {
  const { paths, finish, read } = store();
  const claim = leaveClaim(paths.scores.path, 0);
  expect(() => finish(gameOf(30, 20))).toThrow(FileBusy);
  expect([finishLeftovers(paths)[0].error, read('HiScores.txt')]).toEqual([
    expect.any(FileBusy),
    shippedScores,
  ]);
  rmSync(claim);
  expect([finishLeftovers(paths), read('HiScores.txt')]).toEqual([[], enteredOnce]);
});

describe('twelve processes at once, each with its own account where that is allowed,', () => {
  async function crowd(room: ReturnType<typeof classroom>, wordsOf: (nth: number) => string) {
    const program = copyProgram(room.path('program'));
    const files = ['--scores', 'share/scores.txt', '--characters', 'share/roster.csv', '--save'];
    const run = (nth: number) => {
      const { uid } = room.pupil(nth);
      const words = [program, ...wordsOf(nth).split(' '), ...files, '--data-dir', `home${nth}`];
      const child = spawn(process.execPath, words, {
        cwd: room.root,
        env: room.env,
        ...(isRoot && { uid, gid: uid }),
      });
      let stderr = '';
      child.stderr.on('data', (data) => (stderr += data));
      return new Promise((resolve) =>
        child.on('close', (status) => resolve(status === 0 ? [] : `exit ${status}: ${stderr}`)),
      );
    };
    expect((await Promise.all(range(12).map(run))).flat()).toEqual([]);
    for (const nth of range(12)) {
      expect(room.list(`home${nth}/games`)).toEqual(['finished']);
      expect(room.list(`home${nth}/games/finished`)).toHaveLength(1);
    }
  }

  it('leave the true best four in a sticky folder, where they find a stale lock', async () => {
    const room = classroom(0o1777);
    leaveClaim(room.path('share/scores.txt'), 60);
    await crowd(room, (nth) => `cricket A${nth} B${nth} --rolls ${rollsFor(50 + nth, nth)}`);
    expect(bestFirst(room.pupil(0).table())).toEqual(slots('A11 61, A10 60, A9 59, A8 58'));
  });

  it.runIf(isSoak)('leave all of their characters in a folder that they cannot write', async () => {
    const room = classroom(0o755);
    room.teachersFile('roster.csv', '', 0o666);
    await crowd(room, (nth) => `characters A${nth} B${nth}`);
    const names = readRoster(room.pupil(0).paths.characters).characters.map(({ name }) => name);
    expect(names.sort()).toEqual(
      range(12)
        .flatMap((nth) => [`A${nth}`, `B${nth}`])
        .sort(),
    );
  });
});

it('a game goes in though a classmate makes the score file while its path is being followed', () => {
  const folder = store();
  const [file, aside] = [folder.path('HiScores.txt'), folder.path('aside')];
  renameSync(file, aside);
  const appearing = ({ given, proceed }) => {
    if (given[0] === file && existsSync(aside)) renameSync(aside, file);
    return proceed();
  };
  intercepting(['lstatSync'], appearing, () => folder.finish(gameOf(30, 20)));
  expect(folder.read('HiScores.txt')).toBe(enteredOnce);
});

it('a reader that catches a table half written reads it again', () => {
  const { paths } = store();
  const torn = [Buffer.from('Ricky,12\nSach')];
  const read = intercepting(
    ['readFileSync'],
    ({ proceed }) => torn.pop() ?? proceed(),
    () => readScores(paths.scores),
  );
  expect([torn, read.slots]).toEqual([[], readScores(paths.scores).slots]);
});

describe('when another copy cuts in just before the file is claimed', () => {
  function cuttingIn(other: () => unknown, work: () => unknown) {
    const others = [other];
    const { error } = meddling(({ given, proceed }) => {
      if (/HiScores.*lock$/.test(given[0])) others.pop()?.();
      return proceed();
    }, work);
    expect([error, others]).toEqual([undefined, []]);
  }

  it('its scores are kept', () => {
    const folder = store();
    cuttingIn(
      () => playerIn(folder, 'other').finish(gameOf(50, 0, ['Cy', 'Di'])),
      () => folder.finish(gameOf(30, 20)),
    );
    expect(bestFirst(folder.table())).toEqual(slots('Cy 50, Sachin 45, Asha 30, Ben 20'));
  });

  it('a waiting game that both set out to enter goes in once', () => {
    const { paths, seal, read, list } = store();
    seal(gameOf(30, 20));
    const enter = () => expect(finishLeftovers(paths)).toEqual([]);
    cuttingIn(enter, enter);
    expect([read('HiScores.txt'), list('data/games')]).toEqual([enteredOnce, ['finished']]);
    expect(list('data/games/finished')).toHaveLength(1);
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
    preload(folder, 'cut-in.cjs', { CUT_IN_AT: 'Characters.csv', CUT_IN: `${theirs} --save` });
    expect(folder.run(...ours.split(' '), '--save')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(folder.read('Characters.csv')).toContain(row);
  });
});
