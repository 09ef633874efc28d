import { rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rollTurn } from '../../machines/play/session.ts';
import { finishLeftovers } from '../../source/storage/finish.ts';
import { readSave, readSavedGames, sessionOf } from '../../source/storage/saves.ts';
import { cricketPlan, encounterPlan, played, playedOut, standing, start } from '../machines/support/games.ts';
import { shippedScores } from '../support/scratch.ts';
import { Journal } from './support/journal.ts';
import { enteredOnce, gameOf, type Store, store } from './support/store.ts';
import { faultOf } from './support/tables.ts';

const eventsIn = ({ paths }: Store) =>
  readSavedGames(paths.games)
    .games.map(({ save }) => save.events)
    .sort();

describe('a game in play', () => {
  it('is one save, which follows each roll and each undo', () => {
    const folder = store();
    const journal = new Journal(folder.paths);
    for (const rolls of ['4', '4,out', '4,out,not-out', '4,out', '4', '', '6']) {
      journal.write(played(cricketPlan, rolls), false);
      expect(eventsIn(folder)).toEqual([rolls]);
    }
  });

  it('with a seed rolls on from its save as if never interrupted', () => {
    const journal = new Journal(store().paths);
    const fresh = start(cricketPlan, 'virtual', 7);
    journal.write(rollTurn(rollTurn(fresh)), false);
    expect(standing(playedOut(sessionOf(readSave(journal.path))))).toEqual(standing(playedOut(fresh)));
  });

  it('that is left on a result which may yet be undone stays out of the top scores', () => {
    const folder = store();
    const journal = new Journal(folder.paths);
    journal.write(gameOf(30, 20), false);
    finishLeftovers(folder.paths);
    expect([folder.read('HiScores.txt'), readSave(journal.path)?.save.over]).toEqual([shippedScores, false]);
  });

  it('never writes over a save that has been damaged meanwhile', () => {
    const folder = store();
    const journal = new Journal(folder.paths);
    journal.write(played(cricketPlan, '4'), false);
    folder.write(journal.path.slice(folder.root.length), '{');
    journal.write(played(cricketPlan, '4,6'), false);
    expect([eventsIn(folder), readSavedGames(folder.paths.games).damaged.length]).toEqual([['4,6'], 1]);
  });

  it('stays one save when it goes on from a stalemate that was filed as finished', () => {
    const folder = store();
    const [plan, journal] = [encounterPlan('10/25', '13/10'), new Journal(folder.paths)];
    journal.write(played(plan, '5,1'), true);
    finishLeftovers(folder.paths);
    journal.write(played(plan, '5,1,6,2'), true);
    journal.conclude(played(plan, '5,1,6,2'));
    expect(eventsIn(folder)).toEqual(['5,1,6,2']);
  });
});

describe('two copies that resumed one save', () => {
  function resumedTwice(first = played(cricketPlan, '6')) {
    const folder = store();
    const journal = new Journal(folder.paths);
    journal.write(first, false);
    const [one, other] = [0, 1].map(() => new Journal(folder.paths, readSave(journal.path)));
    return { folder, one, other };
  }

  it.each([
    ['each keep their own rolls', ['6,4', '6,1', '6,4,4', '6,1,1'], ['6,1,1', '6,4,4']],
    ['share the save while they agree', ['6,4', '6,4', '6,4,2', '6,4,2,0'], ['6,4,2,0']],
    ['do not cut it short when one lags', ['6,4,2', '6,4'], ['6,4,2']],
    ['do not cut it short when one undoes', ['6,4', ''], ['6,4']],
    ['part where one that lagged differs', ['6,4,2', '6,4', '6,4,2,2', '6,4,1'], ['6,4,1', '6,4,2,2']],
  ])('%s', (_, turns, expected) => {
    const { folder, one, other } = resumedTwice();
    for (const [nth, rolls] of turns.entries())
      (nth % 2 ? other : one).write(played(cricketPlan, rolls), false);
    expect(eventsIn(folder)).toEqual(expected);
  });

  it('enter it once if they finish it alike, and both are told the table', () => {
    const { folder, one, other } = resumedTwice();
    const table = one.conclude(gameOf(30, 20));
    expect(other.conclude(gameOf(30, 20))).toEqual(table);
    expect([folder.read('HiScores.txt'), eventsIn(folder).length]).toEqual([enteredOnce, 1]);
  });

  it('enter both games if they finish it differently', () => {
    const { folder, one, other } = resumedTwice();
    one.conclude(gameOf(30, 0));
    other.conclude(gameOf(20, 0));
    expect(folder.read('HiScores.txt')).toBe('Ricky,12\nSachin,45\nAsha,20\nAsha,30\n');
  });

  it('leave it open to resume when one leaves a stalemate and the other plays on', () => {
    const plan = encounterPlan('10/25', '13/10');
    const { one, other } = resumedTwice(played(plan, '5,1'));
    one.write(played(plan, '5,1,6'), false);
    other.conclude(played(plan, '5,1'));
    expect(readSave(one.path)?.save).toMatchObject({ events: '5,1,6', over: false });
  });
});

describe('when no save can be written', () => {
  it('the scores go in all the same', () => {
    const folder = store({ data: 'a file in the way' });
    new Journal(folder.paths).conclude(gameOf(30, 20));
    expect([folder.read('HiScores.txt'), folder.list()]).toEqual([enteredOnce, ['HiScores.txt', 'data']]);
  });

  it('the scores of a game with an earlier save wait, since that could be finished again', () => {
    const folder = store();
    const journal = new Journal(folder.paths);
    journal.write(played(cricketPlan, '6'), false);
    rmSync(folder.path('data'), { recursive: true });
    folder.write('data', 'a file in the way');
    expect(faultOf(() => journal.conclude(gameOf(30, 20)))).toContain('part of its path is not a folder');
    expect(folder.read('HiScores.txt')).toBe(shippedScores);
    rmSync(folder.path('data'));
    journal.conclude(gameOf(30, 20));
    expect(folder.read('HiScores.txt')).toBe(enteredOnce);
  });
});
