import { chmodSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { bestFirst } from '../../machines/scores/top-scores.ts';
import { changeRoster } from '../../source/storage/change-roster.ts';
import { resetScores } from '../../source/storage/change-scores.ts';
import { attempt, FileBusy } from '../../source/storage/file-error.ts';
import { finishLeftovers } from '../../source/storage/finish.ts';
import { readRoster } from '../../source/storage/roster.ts';
import { shippedScores } from '../support/scratch.ts';
import { forEachCall, meddling } from './support/faults.ts';
import { gameOf, leaveClaim, playerIn, setAge, store } from './support/store.ts';
import { slots } from './support/tables.ts';

/** Runs the work, which stalls past every lease before its nth write while `meanwhile` runs. */
const stalling = (at: number, meanwhile: () => void, work: () => unknown) =>
  meddling(({ nth, ageLocks, proceed }) => {
    if (nth === at) {
      ageLocks();
      meanwhile();
    }
    return proceed();
  }, work);

const [ashas, cys, dis] = [gameOf(30, 0), gameOf(50, 0, ['Cyrus', 'X']), gameOf(40, 0, ['Dimitri', 'X'])];

function atTime(time: number) {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(time);
}

describe.each([
  ['a private file', 0o644],
  ['a shared file', 0o666],
])('with %s,', (_, mode) => {
  it('a writer may stall at any step while two classmates enter, and every score is in once', () => {
    const repaired = new Set<string>();
    const tell = ({ kind, scores }) => kind === 'repair' && repaired.add(scores[0].name);
    forEachCall((at) => {
      const folder = store({ 'HiScores.txt': 'Ricky,12\nSachin,45\nBartholomew,2\nMontgomery,1\n' });
      chmodSync(folder.paths.scores.path, mode);
      const [cy, di] = [playerIn(folder, 'cy'), playerIn(folder, 'di')];
      let hasStalled = false;
      const classmates = () => {
        hasStalled = true;
        cy.finish(cys);
        di.finish(dis);
      };
      const { calls, error } = stalling(at, classmates, () => folder.finish(ashas));
      if (!hasStalled) return calls;
      if (error) expect(error, `write ${at}`).toBeInstanceOf(FileBusy);
      for (const { paths } of [di, folder, cy, di, folder, cy])
        expect(finishLeftovers(paths, tell)).toEqual([]);
      expect(bestFirst(folder.table()), `write ${at}`).toEqual(
        slots('Cyrus 50, Sachin 45, Dimitri 40, Asha 30'),
      );
      return calls;
    });
    expect([...repaired].sort()).toEqual(['Cyrus', 'Dimitri']);
  });

  it('two copies may both enter one waiting game, with a stall at any step, and it is in once', () => {
    forEachCall((at) => {
      const folder = store({ 'HiScores.txt': 'Ricky;12\n' });
      chmodSync(folder.paths.scores.path, mode);
      folder.seal(ashas);
      const enter = () => finishLeftovers(folder.paths);
      const { calls } = stalling(at, enter, enter);
      expect(enter()).toEqual([]);
      expect(bestFirst(folder.table()), `write ${at}`).toEqual(slots('Asha 30, Ricky 12'));
      expect(folder.list('data/games').filter((name) => name.endsWith('.json'))).toEqual([]);
      return calls;
    });
  });
});

it('a writer that adds to a shared roster may stall at any step, and nobody is lost', () => {
  forEachCall((at) => {
    const { characters } = store({ 'Characters.csv': 'name,strength,skill\n' }).paths;
    chmodSync(characters.path, 0o666);
    const added = [];
    const add = (name: string) => () => {
      changeRoster(characters, (all) => [...all, { name, strength: 1, skill: 1 }]);
      added.push(name);
    };
    const { calls, error } = stalling(at, add('Ben'), add('Asha'));
    if (error instanceof FileBusy) add('Asha')();
    expect(added).toContain('Asha');
    expect(
      readRoster(characters)
        .characters.map(({ name }) => name)
        .sort(),
      `write ${at}`,
    ).toEqual(added.sort());
    return calls;
  });
});

describe('a writer keeps its lock', () => {
  function cutIn(prepare: (folder) => void) {
    const folder = store();
    let outcome: unknown;
    changeRoster(folder.paths.characters, () => {
      prepare(folder);
      outcome = attempt(() => changeRoster(folder.paths.characters, () => []));
      return [];
    });
    return outcome;
  }

  it('through a stall of half a minute, while it runs on this machine', () => {
    const stall = ({ list, path }) => {
      for (const name of list()) if (name.endsWith('.lock')) setAge(path(name), 30);
    };
    expect(cutIn(stall)).toBeInstanceOf(FileBusy);
  });

  it.each([-3600, -3.5, 6.5, 3600])('against a machine whose clock is out by %d seconds', (seconds) => {
    const folder = store();
    leaveClaim(folder.paths.scores.path, 0);
    leaveClaim(folder.path('Characters.csv'), 1);
    atTime(Date.now() + seconds * 1000);
    expect(() => folder.finish(ashas)).toThrow(FileBusy);
    expect(() => changeRoster(folder.paths.characters, () => [])).toThrow(FileBusy);
  });
});

describe('after a game went past a stale lock whose writer is unknown,', () => {
  function entered(first = shippedScores) {
    const folder = store({ 'HiScores.txt': first });
    leaveClaim(folder.paths.scores.path, 10);
    folder.finish(ashas);
    return folder;
  }
  const overwritten = 'Ricky,12\nSachin,45\nBrian,2\nCy,50\n';

  it('a table written from the older one gets its score back, once, and says so', () => {
    const { paths, write, read } = entered();
    write('HiScores.txt', overwritten);
    const tell = vi.fn();
    for (const _ of [1, 2]) finishLeftovers(paths, tell);
    expect(read('HiScores.txt')).toBe('Ricky,12\nSachin,45\nAsha,30\nCy,50\n');
    expect(tell.mock.calls).toEqual([
      [{ kind: 'repair', path: paths.scores.path, scores: slots('Asha 30') }],
    ]);
  });

  it('a lost score that cannot be put back is reported as waiting', () => {
    const { paths, write } = entered();
    write('HiScores.txt', overwritten);
    chmodSync(paths.scores.path, 0o444);
    expect(finishLeftovers(paths)).toMatchObject([
      { error: { message: expect.stringContaining('read-only') } },
    ]);
  });

  it.each([
    ['deletes its row', 'Ricky,12\nSachin,45\nBrian,2\n'],
    ['puts the old table back', shippedScores],
    ['corrects its name', 'Ricky,12\nSachin,45\nBrian,2\nAisha,30\n'],
    ['corrects its score', 'Ricky,12\nSachin,45\nBrian,2\nAsha,3\n'],
    ['writes a new table', 'Miss,9\nSir,8\n'],
    ['empties the file', ''],
  ])('a teacher who %s has the last word', (_, edited) => {
    const { paths, write, read } = entered();
    write('HiScores.txt', edited);
    expect([finishLeftovers(paths), read('HiScores.txt')]).toEqual([[], edited]);
  });

  it('a row that was deleted stays out when a classmate takes its slot some minutes later', () => {
    const { paths, write, read } = entered();
    write('HiScores.txt', overwritten);
    setAge(paths.scores.path, -300);
    finishLeftovers(paths);
    expect(read('HiScores.txt')).toBe(overwritten);
  });

  it('a reset stands, even if the table was empty before and a classmate has played since', () => {
    const folder = entered('');
    const teacher = playerIn(folder, 'teacher');
    resetScores(teacher.paths.scores);
    teacher.finish(cys);
    finishLeftovers(folder.paths);
    expect(bestFirst(folder.table())).toEqual(slots('Cyrus 50'));
  });

  it('the checks end after a day', () => {
    const { paths, list } = entered();
    finishLeftovers(paths);
    expect(list('data/recheck')).toHaveLength(1);
    atTime(Date.now() + 25 * 3600_000);
    finishLeftovers(paths);
    expect(list('data/recheck')).toEqual([]);
  });
});

it('a game that met no other writer is never put back, whatever the table becomes', () => {
  const { paths, finish, write, read, list } = store();
  finish(ashas);
  write('HiScores.txt', 'Ricky,12\nSachin,45\nBrian,2\nCy,50\n');
  finishLeftovers(paths);
  expect([read('HiScores.txt').includes('Asha'), list('data')]).toEqual([false, ['games']]);
});
