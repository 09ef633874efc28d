import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, chownSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../machines/lists.ts';
import { bestFirst } from '../../machines/scores/top-scores.ts';
import { changeRoster } from '../../source/storage/change-roster.ts';
import { resetScores } from '../../source/storage/change-scores.ts';
import { finishLeftovers } from '../../source/storage/finish.ts';
import { readRoster } from '../../source/storage/roster.ts';
import { inSoak } from '../support/soak.ts';
import { as, classGroup, classroom, isRoot, teacher } from './support/accounts.ts';
import { faults, forEachCall, meddling } from './support/faults.ts';
import { gameOf } from './support/store.ts';
import { faultOf, slots } from './support/tables.ts';

const hasAcls = spawnSync('setfacl', ['--version']).status === 0;
const setAcl = (...words: string[]) => execFileSync('setfacl', words);
const aclOf = (path: string) => execFileSync('getfacl', ['-p', path], { encoding: 'utf8' });
const accessOf = (path: string) => {
  const { uid, gid, mode } = statSync(path);
  return { uid, gid, mode, acl: hasAcls && aclOf(path) };
};

const games = range(30).map((nth) => gameOf(nth + 1, 0, [`P${nth}`, 'X']));
const files = ['scores.txt', 'roster.csv'];

function everyonePlays(room: ReturnType<typeof classroom>, pupils = 30, folder = 'share') {
  for (const nth of range(pupils)) {
    const pupil = room.pupil(nth, folder);
    as(pupil.uid, () => {
      expect(pupil.finish(games[nth]).entered).toHaveLength(1);
      changeRoster(pupil.paths.characters, (all) => [{ name: `P${nth}`, strength: 1, skill: 1 }, ...all]);
    });
  }
  const { paths, table } = room.pupil(0, folder);
  expect(bestFirst(table()).map(({ score }) => score)).toEqual(range(4).map((nth) => pupils - nth));
  expect(readRoster(paths.characters).characters).toHaveLength(pupils);
  expect(room.list(folder)).toEqual(files.toSorted());
}

describe.runIf(isRoot)('pupils with their own accounts', () => {
  it.each([
    ['an open folder', 0o777],
    ['a sticky folder', 0o1777],
    ['their group’s folder', 0o770],
    ['their group’s folder that is setgid and sticky', 0o3770],
  ])('share new files in %s', (_, mode) => everyonePlays(classroom(mode), 5));

  it('share a new folder that the first of them made', () =>
    everyonePlays(classroom(0o1777), 5, 'share/9B/spring'));

  it.each([
    ['an open folder', 0o777, 0o666],
    ['a sticky folder', 0o1777, 0o666],
    ...inSoak(
      ['their group’s folder', 0o770, 0o660],
      ['a folder that they cannot write', 0o755, 0o666],
      ['a folder that they cannot list', 0o1733, 0o666],
    ),
  ])(
    'share the teacher’s files in %s, all thirty, and leave their access as it was',
    (_, folderMode, mode) => {
      const room = classroom(folderMode);
      const paths = files.map((name) => room.teachersFile(name, '', mode));
      const before = paths.map(accessOf);
      everyonePlays(room);
      expect(paths.map(accessOf)).toEqual(before);
    },
  );

  describe.runIf(hasAcls)('and an ACL', () => {
    it.each([
      ['the files alone', 0o755],
      ['files in an open folder', 0o777],
    ])('on %s keep it', (_, folderMode) => {
      const room = classroom(folderMode);
      const paths = files.map((name) => room.teachersFile(name, '', 0o600));
      setAcl('-m', `g:${classGroup}:rw`, ...paths);
      const before = paths.map(accessOf);
      everyonePlays(room, 5);
      expect(paths.map(accessOf)).toEqual(before);
    });

    it.each([
      ['that new files inherit', `g:${classGroup}:rwx,d:g:${classGroup}:rwx`],
      ['that they do not', `g:${classGroup}:rwx`],
    ])('on the folder, %s, share new files', (_, acl) => {
      const room = classroom(0o700);
      chownSync(room.path('share'), teacher, teacher);
      setAcl('-m', acl, room.path('share'));
      everyonePlays(room, 5);
    });

    it('that only lets another read keep that too', () => {
      const room = classroom(0o777);
      const { uid, finish, paths } = room.pupil(0);
      as(uid, () => writeFileSync(paths.scores.path, '', { mode: 0o600 }));
      setAcl('-m', `u:${teacher}:r`, paths.scores.path);
      const before = accessOf(paths.scores.path);
      as(uid, () => finish(games[0]));
      expect([room.read('share/scores.txt'), accessOf(paths.scores.path)]).toEqual([
        'P0,1\n-,0\n-,0\n-,0\n',
        before,
      ]);
    });
  });

  it.each([
    ['a sticky folder, where its lock cannot be removed', 0o1777],
    ...inSoak(['a folder that they cannot write', 0o755]),
  ])('lose nothing when one is killed at any write in %s', (_, mode) => {
    forEachCall((at) => {
      const room = classroom(mode);
      room.teachersFile('scores.txt', 'Ricky;12\n', 0o666);
      const [one, twin] = [room.pupil(0), room.pupil(1)];
      as(one.uid, () => one.seal(games[29]));
      const { calls } = as(one.uid, () => meddling(faults.kill(at), () => finishLeftovers(one.paths)));
      as(twin.uid, () => twin.finish(games[29]));
      for (const { uid, paths } of [one, twin, one])
        expect(as(uid, () => finishLeftovers(paths))).toEqual([]);
      expect(bestFirst(one.table()), `write ${at}`).toEqual(slots('P29 30, P29 30, Ricky 12'));
      return calls;
    });
  });

  it('get back a score that another machine wrote over, in a folder where no lock can be made', () => {
    const room = classroom(0o755);
    room.teachersFile('scores.txt', 'Ricky,12\n', 0o666);
    const { uid, paths, finish, table } = room.pupil(0);
    as(uid, () => finish(games[0]));
    room.write('share/scores.txt', 'Ricky,12\nCy,50\n-,0\n-,0\n');
    as(uid, () => finishLeftovers(paths));
    expect(bestFirst(table())).toEqual(slots('Cy 50, Ricky 12, P0 1'));
  });

  it('keep a backup in their own data folder if the file’s folder is closed to them', () => {
    const room = classroom(0o755);
    room.teachersFile('scores.txt', 'Ricky,12\n', 0o666);
    const { uid, paths } = room.pupil(0);
    expect(as(uid, () => resetScores(paths.scores))).toBe(room.path('home0/backups/scores.txt.bak'));
    expect(room.read('home0/backups/scores.txt.bak')).toBe('Ricky,12\n');
  });

  it('cannot replace a file that they may only read, and their scores wait until they may write it', () => {
    const room = classroom(0o777);
    const path = room.teachersFile('scores.txt', 'Ricky,12\n', 0o644);
    const { uid, paths, finish, table } = room.pupil(0);
    expect(as(uid, () => faultOf(() => finish(games[0])))).toBe(
      'scores.txt: cannot be written: permission denied',
    );
    expect([room.read('share/scores.txt'), room.list('share')]).toEqual(['Ricky,12\n', ['scores.txt']]);
    chmodSync(path, 0o666);
    as(uid, () => finishLeftovers(paths));
    expect(bestFirst(table())).toEqual(slots('Ricky 12, P0 1'));
  });

  it('keep a new file to themselves in a folder that is theirs alone', () => {
    const room = classroom(0o777);
    const { uid, finish, paths } = room.pupil(0, 'share/own');
    as(uid, () => {
      mkdirSync(room.path('share/own'), 0o755);
      finish(games[0]);
    });
    expect(statSync(paths.scores.path).mode & 0o777).toBe(0o600);
  });
});
