import { chmodSync, existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../machines/lists.ts';
import { changeRoster } from '../../source/storage/change-roster.ts';
import { deleteSave } from '../../source/storage/delete-save.ts';
import { FileBusy } from '../../source/storage/file-error.ts';
import { finishGame, finishLeftovers } from '../../source/storage/finish.ts';
import { readRoster } from '../../source/storage/roster.ts';
import { readSavedGames } from '../../source/storage/saves.ts';
import { shippedScores } from '../support/scratch.ts';
import { inSoak } from '../support/soak.ts';
import { faults, forEachCall, intercepting, killed, meddling, systemError } from './support/faults.ts';
import { enteredOnce, everythingIn, gameOf, playerIn, type Store, store } from './support/store.ts';
import { faultOf, slots } from './support/tables.ts';

const game = gameOf(30, 0);
const saves = ({ paths }: Store) => readSavedGames(paths.games);
const titled = 'Class 9B, summer term\nname,score\nRicky,12\n';
const [before, after] = [slots('Ricky 12, - 0, - 0, - 0'), slots('Ricky 12, Asha 30, - 0, - 0')];

function storeWith(file: string, text: string, mode: number) {
  const folder = store({ [file]: text });
  chmodSync(folder.path(file), mode);
  return folder;
}

/** A classmate makes the very same score meanwhile, so the rows alone cannot show whose they are. */
function recoverAfterClassmate(folder: Store) {
  playerIn(folder, 'classmate').finish(game);
  expect([...finishLeftovers(folder.paths), ...finishLeftovers(folder.paths)]).toEqual([]);
  return folder.table().filter(({ name }) => name === 'Asha').length - 1;
}

describe.each([
  ['a private file, which is replaced', 0o644],
  ['a shared file, which is changed in place', 0o666],
])('with %s,', (_, mode) => {
  it('a game killed at any write is in the scores exactly once if its save exists, and loses nothing', () => {
    const seen = new Set<string>();
    const writes = forEachCall((at) => {
      const folder = storeWith('HiScores.txt', titled, mode);
      const { calls, error } = meddling(faults.kill(at), () => folder.finish(game));
      const where = `write ${at}`;
      expect(error, where).toBe(calls >= at ? killed : undefined);
      expect([before, after], where).toContainEqual(folder.table());
      const saved = saves(folder).games.length;
      seen.add(`${saved} saved, ${folder.table()[1].score} in`);

      expect(recoverAfterClassmate(folder), where).toBe(saved);
      expect(folder.read('HiScores.txt.bak'), where).toBe(titled);
      expect(saves(folder).damaged, where).toEqual([]);
      expect(folder.list('data/games/finished'), where).toHaveLength(saved);
      return calls;
    });
    expect(writes).toBeGreaterThan(15);
    expect([...seen]).toEqual(['0 saved, 0 in', '1 saved, 0 in', '1 saved, 30 in']);
  });

  it.each([
    ['any one write fails', faults.error],
    ['the disk is full from any write on', faults.full],
  ])('when %s, a game goes in exactly once, and has failed only if it is not in yet', (_, fault) => {
    const seen = new Set<string>();
    forEachCall((at) => {
      const folder = storeWith('HiScores.txt', 'Ricky;12\n', mode);
      const { calls, error } = meddling(fault(at), () => folder.finish(game));
      const [where, saved] = [`write ${at}`, saves(folder).games.length];
      seen.add(error ? `${saved} saved` : 'done');
      if (error) expect(error.message, where).toContain('the disk is full');
      expect(folder.table(), where).toEqual(error ? before : after);
      expect(recoverAfterClassmate(folder), where).toBe(saved);
      expect(saves(folder).damaged, where).toEqual([]);
      return calls;
    });
    expect([...seen].sort()).toEqual(['0 saved', '1 saved', 'done']);
  });

  const [zoe, ben] = [
    { name: 'Zoë', strength: 22, skill: 14 },
    { name: 'Ben', strength: 1, skill: 1 },
  ];
  describe.each([['an addition', [zoe, ben]], ...inSoak(['a change that shortens it', [ben]])])(
    'and %s,',
    (_, changed) => {
      it.each(['kill', 'error', 'full'])(
        'after any %s the roster is the old one or the new, whole',
        (fault) => {
          const seen = new Set<string>();
          forEachCall((at) => {
            const { paths } = storeWith('Characters.csv', '\ufeffname,strength,skill\nZoë,22,14\n', mode);
            const { calls, error } = meddling(faults[fault](at), () =>
              changeRoster(paths.characters, () => changed),
            );
            const { characters } = readRoster(paths.characters);
            seen.add(JSON.stringify(characters));
            if (fault !== 'kill') expect(characters, `write ${at}`).toEqual(error ? [zoe] : changed);
            return calls;
          });
          expect([...seen].map((each) => JSON.parse(each))).toEqual(expect.arrayContaining([[zoe], changed]));
          expect(seen.size).toBe(2);
        },
      );
    },
  );
});

it('a killed game leaves no claim behind once it has been entered', () => {
  const folder = store();
  const isLanding = ({ name, given }) => name === 'renameSync' && given[1].endsWith('HiScores.txt');
  let at = Number.POSITIVE_INFINITY;
  meddling(
    (moment) => {
      if (isLanding(moment)) at = moment.nth;
      return faults.kill(at)(moment);
    },
    () => folder.finish(game),
  );
  const locks = () => folder.list().filter((name) => name.endsWith('.lock'));
  expect(locks()).toHaveLength(1);
  finishLeftovers(folder.paths);
  expect(locks()).toEqual([]);
});

it('a large shared roster has a backup for as long as it is being changed in place', () => {
  const text = `name,strength,skill\n${range(500)
    .map((nth) => `N${nth},10,10\n`)
    .join('')}`;
  const folder = storeWith('Characters.csv', text, 0o666);
  const kept = [];
  const look = ({ proceed }) => {
    kept.push(folder.read('Characters.csv.bak'));
    return proceed();
  };
  intercepting(['ftruncateSync'], look, () => changeRoster(folder.paths.characters, (all) => all.slice(1)));
  expect([kept, existsSync(folder.path('Characters.csv.bak'))]).toEqual([[text], false]);
});

it.each([
  ['renameSync', 'EPERM', 0o644],
  ['renameSync', 'EBUSY', 0o644],
  ['openSync', 'EBUSY', 0o666],
])('when %s gives %s, as Windows does for an open file, the call can be made again', (call, code, mode) => {
  const folder = storeWith('HiScores.txt', shippedScores, mode);
  const session = gameOf(30, 20);
  const finished = { session, file: folder.seal(session), isSavedAsOver: true };
  const refuse = ({ given, proceed }) => {
    if (given.includes(folder.paths.scores.path) && given[1] !== 'r') throw systemError(code);
    return proceed();
  };
  const files = everythingIn(folder);
  expect(() => intercepting([call], refuse, () => finishGame(folder.paths, finished))).toThrow(FileBusy);
  expect([folder.read('HiScores.txt'), everythingIn(folder)]).toEqual([shippedScores, files]);
  expect(finishGame(folder.paths, finished).entered).toHaveLength(2);
  expect(folder.read('HiScores.txt')).toBe(enteredOnce);
});

it.each([
  ['saving a roll', ({ seal }: Store) => seal(game)],
  ['deleting a save', ({ path }: Store) => deleteSave(path('data/games/old.json'))],
])('%s can be tried again too, if its rename is refused', (_, work) => {
  const folder = store({ 'data/games/old.json': '' });
  const refuse = () => {
    throw systemError('EPERM');
  };
  expect(() => intercepting(['renameSync'], refuse, () => work(folder))).toThrow(FileBusy);
  expect(everythingIn(folder).filter((name) => /tmp|lock/.test(name))).toEqual([]);
});

it('a limit on the size of files is named', () => {
  const refuse = () => {
    throw systemError('EFBIG');
  };
  const { seal } = store();
  expect(faultOf(() => intercepting(['writeFileSync'], refuse, () => seal(game)))).toMatch(
    /cannot be written: it would pass the system limit on the size of a file$/,
  );
});
