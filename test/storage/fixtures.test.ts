import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { finishLeftovers } from '../../source/storage/finish.ts';
import { readRoster } from '../../source/storage/roster.ts';
import { readSave, sessionOf } from '../../source/storage/saves.ts';
import { readScores } from '../../source/storage/scores.ts';
import { readSettings, settingsPath } from '../../source/storage/settings.ts';
import { cricketPlan, played } from '../machines/support/games.ts';
import { Journal } from './support/journal.ts';
import { everythingIn, playerIn, store } from './support/store.ts';
import { slots } from './support/tables.ts';

// Every later release must open these files. Add to them, but never change one.

const fixtures = new URL('../fixtures/v1/', import.meta.url);
const table = slots('Ricky 12, Sachin 45, 李明 6, Zoë 21');

function copied() {
  const folder = store();
  cpSync(fixtures, folder.root, { recursive: true });
  cpSync(folder.path('games'), folder.paths.games, { recursive: true });
  return folder;
}

describe('the files of format 1', () => {
  it('HiScores.txt opens', () => {
    expect(readScores(copied().paths.scores).slots).toEqual(table);
  });

  it('Characters.csv opens', () => {
    expect(readRoster(copied().paths.characters).characters).toEqual([
      { name: 'Asha', strength: 33, skill: 18 },
      { name: 'Ben', strength: 0, skill: 17 },
      { name: 'Zoë', strength: 20, skill: 13 },
      { name: '李明', strength: 10, skill: 10 },
    ]);
  });

  it.each([
    [
      'finished/cricket-virtual',
      {
        seed: 42,
        winner: 'Zoë',
        slots: table,
        players: [
          { name: 'Zoë', runs: 21, balls: 9 },
          { name: '李明', runs: 6, balls: 3 },
        ],
      },
    ],
    [
      'cricket-real',
      {
        seed: null,
        finished: false,
        winner: null,
        players: [
          { name: 'Asha', runs: 10, balls: 4 },
          { name: 'Ben', runs: 2, balls: 2 },
        ],
      },
    ],
    [
      'finished/encounter',
      {
        seed: 1,
        suddenDeath: true,
        outcome: 'death',
        characters: [
          { name: 'Asha', strength: 33, skill: 18 },
          { name: 'Ben', strength: 0, skill: 17 },
        ],
      },
    ],
    [
      'finished/match',
      {
        seed: 48213,
        overs: 1,
        wickets: 2,
        winner: 'Asha',
        players: [
          { name: 'Asha', runs: 13, wickets: 1, balls: 6 },
          { name: 'Computer', runs: 4, wickets: 2, balls: 3 },
        ],
      },
    ],
    [
      'finished/characters',
      {
        seed: 7,
        characters: [
          { name: 'Asha', strength: 11, skill: 18 },
          { name: 'Ben', strength: 15, skill: 17 },
        ],
      },
    ],
  ])('%s.json opens, and changes nothing', (name, game) => {
    const folder = copied();
    const before = everythingIn(folder);
    expect(folder.json('replay', `games/${name}.json`, '--scores', 'none.txt')).toMatchObject(game);
    expect(everythingIn(folder)).toEqual(before);
  });

  it('the unfinished game can be finished, and enters the score file that is now in use', () => {
    const folder = copied();
    const game = readSave(folder.path('data/games/cricket-real.json'));
    new Journal(folder.paths, game).conclude(played(cricketPlan, `${game.save.events},caught`));
    expect(readScores(folder.paths.scores).slots).toEqual(table.with(2, { name: 'Asha', score: 10 }));
    expect(folder.list('data/games')).toEqual(['finished']);
  });

  it('a finished game from another machine creates nothing where its score file was', () => {
    const folder = store();
    const save = JSON.parse(readFileSync(new URL('games/finished/cricket-virtual.json', fixtures), 'utf8'));
    save.scoreFile.path = folder.path('elsewhere/HiScores.txt');
    folder.write('data/games/theirs.json', JSON.stringify(save));
    expect(finishLeftovers(folder.paths)).toMatchObject([{ error: { path: save.scoreFile.path } }]);
    expect(folder.list()).toEqual(['HiScores.txt', 'data']);
  });
});

it('a match of format 4 opens, and its seed still gives the mystery the same choices', () => {
  const command =
    'match Asha Ben --bowling --wickets 3 --head-start second:5 --play mystery,perfect --seed 7';
  const path = fileURLToPath(new URL('../fixtures/v4/games/finished/head-start.json', import.meta.url));
  expect(store().json('replay', path)).toEqual(store().json(...command.split(' ')));
});

describe('the files of format 3', () => {
  const replayed = (name: string) =>
    store().json('replay', fileURLToPath(new URL(`../fixtures/v3/games/${name}.json`, import.meta.url)));

  it('a finished match with bowling opens, and its seed still gives the same choices', () => {
    const command = 'match Asha Ben --bowling --handicap second:1 --play rookie,perfect --seed 7';
    expect(replayed('finished/bowling')).toEqual(store().json(...command.split(' ')));
  });

  it('a match that is waiting for a real die opens', () => {
    expect(replayed('bowling-real')).toMatchObject({ finished: false, rolls: 'bouncer/slog:6,yorker/bat:' });
  });
});

describe('the files of format 2', () => {
  function copiedAsData() {
    const folder = store();
    cpSync(new URL('../fixtures/v2/', import.meta.url), folder.path('data'), { recursive: true });
    return { ...folder, ...playerIn(folder, 'data', 'data/HiScores.txt', 'data/Characters.csv') };
  }
  const made = [
    { name: 'Zoë', strength: 11, skill: 18 },
    { name: 'Ben', strength: 15, skill: 17 },
  ];

  it('Characters.csv opens, with its BOM', () => {
    expect(readRoster(copiedAsData().paths.characters).characters).toEqual(made);
  });

  it('settings.json opens', () => {
    expect(readSettings(settingsPath(copiedAsData().paths))).toMatchObject({
      pace: 'steady',
      names: ['Asha', 'Ben'],
      answers: { cricket: { dice: 'real', name0: 'Asha', name1: 'Ben' } },
    });
  });

  it.each([
    ['cricket-real', 2, { over: false, scoreFile: { fromData: 'HiScores.txt' } }],
    ['cricket-entering', 14, { entering: { slots: table } }],
    [
      'finished/cricket-in-doubt',
      14,
      { table: { slots: table }, doubt: { left: { slots: table }, backups: 0 } },
    ],
    ['finished/characters', 8, { rosterEdits: [{ moves: 8, stored: made, replaced: [] }] }],
    ['finished/gauntlet', 48, { over: true, seed: 2, setup: { name: 'Asha' } }],
  ])('%s.json opens, and plays its %i rolls', (name, rolls, save) => {
    const game = readSave(copiedAsData().path(`data/games/${name}.json`));
    expect([game.save, sessionOf(game).log.length]).toMatchObject([save, rolls]);
  });

  it('the game that was entering goes in once, in the data folder where it now lies', () => {
    const folder = copiedAsData();
    folder.write('data/HiScores.txt', 'Ricky,12\nSachin,45\nBrian,2\nMonty,1\n');
    expect([finishLeftovers(folder.paths), finishLeftovers(folder.paths), folder.table()]).toEqual([
      [],
      [],
      table,
    ]);
  });
});
