import { cpSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { championOf, decidedIn, queueOf } from '../../machines/cup/cup.ts';
import { isFinished, rollTurn, rollUntil } from '../../machines/play/session.ts';
import { playWords } from '../../machines/play/words.ts';
import { addToCup, createCup, openFixture, readCups } from '../../source/storage/cups.ts';
import { finishGame, finishLeftovers } from '../../source/storage/finish.ts';
import { readSave, sessionOf } from '../../source/storage/saves.ts';
import { writeSave } from '../../source/storage/write-save.ts';
import { namesIn, planOf } from '../machines/cup/support.ts';
import { faults, forEachCall, meddling } from './support/faults.ts';
import { store } from './support/store.ts';

const plan = planOf('knockout', 3);
const newStore = () => store({ 'HiScores.txt': '-,0\n'.repeat(4) });
const latest = (paths) => readCups(paths).cups[0]?.state.context;
const save = (paths, session, file) =>
  writeSave(paths, { session, rosterEdits: [], over: isFinished(session) }, file);
const finish = (paths, session, file) =>
  finishGame(paths, { session, file: save(paths, session, file), isSavedAsOver: true });

/** Makes the app's own storage calls, from wherever the files stand until the cup is lifted. */
function playOn(paths): void {
  finishLeftovers(paths);
  const id = readCups(paths).cups[0]?.id ?? createCup(paths, plan);
  while (!championOf(latest(paths))) {
    const { session, resumed } = openFixture(paths, id, queueOf(latest(paths))[0].number);
    const begun = resumed ?? save(paths, rollTurn(session), undefined);
    finish(paths, rollUntil(session, isFinished), begun);
  }
  addToCup(paths, id, { type: 'LIFT' });
}

it('a cup that is killed at any write ends as one that was not, with each result and score counted once', () => {
  const outcomeIn = ({ paths, table, list }) => ({
    logs: readCups(paths).cups.map(({ state }) => state.context.log),
    problems: readCups(paths).problems,
    table: table(),
    games: list('data/games/finished').length,
  });
  const unbroken = newStore();
  playOn(unbroken.paths);
  const expected = outcomeIn(unbroken);
  expect([expected.logs[0].map(({ type }) => type), expected.games]).toEqual([
    ['RESULT', 'RESULT', 'LIFT'],
    2,
  ]);
  const stoppedAt = new Set();
  const writes = forEachCall((at) => {
    const folder = newStore();
    const { calls } = meddling(faults.kill(at), () => playOn(folder.paths));
    stoppedAt.add(latest(folder.paths)?.log.length);
    playOn(folder.paths);
    expect(outcomeIn(folder), `write ${at}`).toEqual(expected);
    return calls;
  });
  expect(writes).toBeGreaterThan(60);
  expect([...stoppedAt]).toEqual([undefined, 0, 1, 2, 3]);
});

describe('two windows', () => {
  function twoWindows(more = {}) {
    const folder = newStore();
    const id = createCup(folder.paths, planOf('knockout', 4, more));
    return { ...folder, id, open: (number: number) => openFixture(folder.paths, id, number).session };
  }

  it('that play different fixtures both count, in the order that they ended', () => {
    const { paths, open } = twoWindows();
    for (const session of [open(2), open(3)].reverse()) {
      finish(paths, rollUntil(session, isFinished), undefined);
      latest(paths);
    }
    expect(decidedIn(latest(paths)).map(({ number }) => number)).toEqual([3, 2]);
  });

  it('that play the same fixture share one game, whose scores go in once', () => {
    const { paths, open, list, table } = twoWindows();
    for (const session of [open(2), open(2)]) finish(paths, rollUntil(session, isFinished), undefined);
    const names = table().flatMap(({ name, score }) => (score > 0 ? name : []));
    expect([latest(paths).log.length, list('data/games/finished').length]).toEqual([1, 1]);
    expect(names).toEqual([...new Set(names)]);
  });

  it('that roll differently in one fixture keep both games, and the one that is finished counts', () => {
    const { paths, open, list } = twoWindows({ dice: 'real' });
    const [left, finished] = [open(2), open(2)];
    save(paths, playWords(left, null, ['6']), undefined);
    finish(paths, playWords(finished, null, '1 out lbw 4 out lbw'.split(' ')), undefined);
    expect(decidedIn(latest(paths))[0].games).toEqual([[1, 4]]);
    expect(list('data/games')).toHaveLength(2);
  });

  it('cannot forfeit or start a fixture that the other has settled', () => {
    const { paths, id, open } = twoWindows();
    const [name] = namesIn(queueOf(latest(paths))[0]);
    finish(paths, rollUntil(open(2), isFinished), undefined);
    expect(() => addToCup(paths, id, { type: 'FORFEIT', number: 2, name })).toThrow('Another window');
    expect(() => open(2)).toThrow('Another window');
  });
});

it('a new cup keeps the earlier ones, and their results outlast their saved games', () => {
  const { paths, path } = newStore();
  playOn(paths);
  const champion = championOf(latest(paths)).name;
  rmSync(path('data/games'), { recursive: true });
  for (const _ of [1, 2]) createCup(paths, plan);
  const champions = readCups(paths).cups.map(({ state }) => championOf(state.context)?.name);
  expect(champions.sort()).toEqual([champion, undefined, undefined]);
});

const stored = { version: 1, playedAt: '2027-01-01T00:00:00.000Z', plan, events: [] };

it.each([
  [{ version: 2 }, 'is from a newer version'],
  [{ events: [{ type: 'LIFT' }] }, 'is damaged: event 1 cannot follow'],
  [{ plan: planOf('league', 9) }, 'is damaged: A league takes 3 to 8 players'],
  [{ plan: { ...plan, seed: -1 } }, '"plan.seed" is missing or wrong'],
])('a cup with %j is named and left alone', (change, why) => {
  const text = JSON.stringify({ ...stored, ...change });
  const { paths, read } = store({ 'data/cups/bad.json': text });
  const { cups, problems } = readCups(paths);
  expect([cups, problems[0].message, read('data/cups/bad.json')]).toEqual([
    [],
    expect.stringContaining(why),
    text,
  ]);
});

it('the cups and fixtures of format 1 open', () => {
  const { paths, path } = newStore();
  cpSync(new URL('../fixtures/v4/cups', import.meta.url), path('data/cups'), { recursive: true });
  cpSync(
    new URL('../fixtures/v4/games/cup-sample-1-0.json', import.meta.url),
    path('data/games/cup-sample-1-0.json'),
  );
  const results = ({ state }) =>
    decidedIn(state.context).map((each) => `${namesIn(each).join(' v ')}: ${each.winner?.name}`);
  const { cups, problems } = readCups(paths);
  expect([problems, cups.map(results)]).toEqual([
    [],
    [
      ['Zoë v Computer 1: Zoë'],
      ['Asha v Cara: undefined', 'Cara v Ben: Ben', 'Ben v Asha: Ben', 'Ben v Asha: Ben'],
    ],
  ]);
  expect(sessionOf(readSave(path('data/games/cup-sample-1-0.json'))).fixture.cup).toBe(cups[0].id);
  expect(openFixture(paths, 'cup-sample', 1).session.log.length).toBeGreaterThan(0);
});
