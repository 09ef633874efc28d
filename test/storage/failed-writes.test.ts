import { expect, it } from 'vitest';
import { range } from '../../machines/lists.ts';
import { finishLeftovers } from '../../source/storage/finish.ts';
import { readSavedGames } from '../../source/storage/saves.ts';
import { readScores } from '../../source/storage/scores.ts';
import {
  everythingIn,
  gameOf,
  launch,
  preload,
  rollsFor,
  type Store,
  setAge,
  store,
} from './support/store.ts';
import { slots } from './support/tables.ts';

type Files = Record<string, string>;

const atOnce = 4;

/** Runs the command once for each of its writes, with that write going wrong. */
async function failEachWrite(fault: string, files: Files, command: string) {
  async function runWith(settings: Record<string, string>) {
    const folder = store(files);
    preload(folder, 'fail-write.cjs', settings);
    const end = await launch(folder, ...command.split(' '), '--save');
    for (const name of everythingIn(folder)) if (name.endsWith('.lock')) setAge(folder.path(name), 60);
    return { folder, ...end, where: `write ${settings.FAULT_AT}: ${end.stderr}` };
  }
  const writes = Number((await runWith({})).stderr);
  expect(writes).toBeGreaterThan(15);
  const runs = [];
  for (let first = 1; first <= writes; first += atOnce) {
    const batch = range(atOnce, first).filter((nth) => nth <= writes);
    runs.push(...(await Promise.all(batch.map((nth) => runWith({ FAULT: fault, FAULT_AT: String(nth) })))));
  }
  return runs;
}

const saves = ({ paths }: Store) => readSavedGames(paths.games);
const table = ({ paths }: Store) => readScores(paths.scores).slots;
const saveGame = `cricket Asha Ben --rolls ${rollsFor(30, 0)}`;
const titled = 'Class 9B\nname,score\nRicky,12\n';
const [before, after] = [slots('Ricky 12, - 0, - 0, - 0'), slots('Ricky 12, Asha 30, - 0, - 0')];

/** A classmate makes the very same score meanwhile, so the rows alone cannot show whose they are. */
function recoverAfterClassmate(folder: Store) {
  const classmate = store();
  Object.assign(classmate.paths, { scores: folder.paths.scores });
  classmate.finish(gameOf(30, 0));
  expect([...finishLeftovers(folder.paths.games), ...finishLeftovers(folder.paths.games)]).toEqual([]);
  return table(folder).filter(({ name }) => name === 'Asha').length - 1;
}

it('a game killed at any write is in the scores exactly once if its save exists, and loses nothing', async () => {
  const seen = new Set<string>();
  for (const { folder, status, where } of await failEachWrite('kill', { 'HiScores.txt': titled }, saveGame)) {
    expect(status, where).toBeNull();
    expect([before, after], where).toContainEqual(table(folder));
    const saved = saves(folder).games.length;
    seen.add(`${saved} saved, ${table(folder)[1].score} in`);

    expect(recoverAfterClassmate(folder), where).toBe(saved);
    expect(folder.read('HiScores.txt.bak'), where).toBe(titled);
    expect(saves(folder).damaged, where).toEqual([]);
    expect(folder.list('data/games/finished'), where).toHaveLength(saved);
    expect(
      folder.list().filter((name) => name.endsWith('.staged')),
      where,
    ).toEqual([]);
  }
  expect([...seen]).toEqual(['0 saved, 0 in', '1 saved, 0 in', '1 saved, 30 in']);
});

it.each([
  ['any one write fails', 'error'],
  ['the disk is full from any write on', 'full'],
])('when %s, a game goes in exactly once or not at all, as its message says', async (_, fault) => {
  const seen = new Set<string>();
  const runs = await failEachWrite(fault, { 'HiScores.txt': 'Ricky,12\n' }, saveGame);
  for (const { folder, status, stdout, stderr, where } of runs) {
    const said = status === 0 ? 'done' : /Nothing was saved|The game is kept/.exec(stderr)?.[0];
    seen.add(said ?? where);
    if (status !== 0)
      expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('the disk is full')]);
    expect(table(folder), where).toEqual(status === 0 ? after : before);
    expect(recoverAfterClassmate(folder), where).toBe(said === 'Nothing was saved' ? 0 : 1);
    expect(saves(folder).damaged, where).toEqual([]);
  }
  expect([...seen].sort()).toEqual(['Nothing was saved', 'The game is kept', 'done']);
});

it.each(['kill', 'error'])(
  'after any %s in a write, the roster is the old one or the new, whole',
  async (fault) => {
    const old = '\ufeffname,strength,skill\nZoë,22,14\n';
    const runs = await failEachWrite(
      fault,
      { 'Characters.csv': old },
      'characters A B --rolls 1,1,1,1,1,1,1,1',
    );
    const rosters = runs.map(({ folder }) => folder.read('Characters.csv'));
    expect([...new Set(rosters)]).toEqual([old, `${old}A,11,11\nB,11,11\n`]);
    for (const [nth, { stderr, where }] of runs.entries()) {
      if (fault === 'error')
        expect(stderr.includes('It has not been changed'), where).toBe(rosters[nth] === old);
    }
  },
);
