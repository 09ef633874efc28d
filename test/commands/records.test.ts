import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { gauntlet } from '../../machines/gauntlet/game.ts';
import { playPerfectly } from '../../machines/gauntlet/perfect.ts';
import { startSession } from '../../machines/play/session.ts';
import { wordsOf } from '../../machines/play/words.ts';
import { cricketSave, saveOf } from '../support/saves.mjs';
import { scratch } from '../support/scratch.ts';
import { jsonOf, textOf, words } from './support/calls.ts';

const shared = cricketSave(1, { Asha: 52, Ben: 7 });
const aClass = () =>
  scratch({
    'class/asha/games/finished/one.json': shared,
    'class/asha/games/finished/again.json': cricketSave(2, { Asha: 52, Ben: 7 }),
    'class/asha/games/finished/deleted/gone.json': cricketSave(3, { Asha: 1, Ben: 99 }),
    'class/asha/settings.json': '{}',
    'class/ben/games/finished/renamed.json': JSON.stringify(JSON.parse(shared), null, 2),
    'class/ben/games/finished/draw.json': cricketSave(4, { ben: 1, '=1+1': 1 }),
    'class/ben/games/finished/torn.json': cricketSave(5, { Ben: 60, Asha: 0 }, { events: '6,6' }),
  });

const filesIn = (root) =>
  readdirSync(root, { recursive: true }).map((name) => [name, statSync(join(root, name)).mtimeMs]);

describe('pavilion records', () => {
  it('makes one table of many folders, with a copied game once, and changes no file', () => {
    const folder = aClass();
    const before = filesIn(folder.root);
    const json = jsonOf('records class/asha class/ben class/asha/', folder);
    expect(json).toMatchObject({
      games: 3,
      copies: 1,
      cricket: [
        {
          name: 'Asha',
          games: 2,
          wins: 2,
          draws: 0,
          runs: 104,
          best: 52,
          average: 52,
          fifties: 2,
          sixes: 16,
        },
        { name: 'ben', games: 3, wins: 0, draws: 1, losses: 2, runs: 15, best: 7, average: 5, realGames: 3 },
        { name: '=1+1', headToHead: [{ name: 'ben', games: 1, wins: 0, draws: 1, losses: 0 }] },
      ],
      damaged: [{ path: folder.path('class/ben/games/finished/torn.json') }],
    });
    expect(jsonOf('records class', folder)).toEqual(json);
    expect(filesIn(folder.root)).toEqual(before);
  });

  it('names a damaged save with its folder', () => {
    expect(textOf('records class/ben/games', aClass())).toContain(
      'Passed over in ./class/ben/games/finished: torn.json: is damaged: its last rolls are missing',
    );
  });

  it('writes a spreadsheet in which names stay text', () => {
    const folder = aClass();
    expect(textOf('records class --out league.csv', folder)).toContain('Wrote ./league.csv');
    expect(folder.read('league.csv').split('\r\n')).toEqual([
      '\ufeffname,game,games,wins,draws,losses,runs,best,average,fifties,sixes,realGames,dailies,streak,longestStreak',
      'Asha,cricket,2,2,0,0,104,52,52,2,16,2,,,',
      'ben,cricket,3,0,1,2,15,7,5,0,2,3,,,',
      "'=1+1,cricket,1,0,1,0,1,1,1,0,0,1,,,",
      '',
    ]);
  });

  it("counts the first release's games in the data folder, and can tell real dice apart", () => {
    const folder = scratch();
    cpSync('test/fixtures/v1/games', folder.path('data/games'), { recursive: true });
    const match = [{ name: 'Asha', runs: 13, computers: [{ name: 'perfect', games: 1, wins: 1 }] }];
    const cricket = [
      { name: 'Zoë', runs: 21, wins: 1 },
      { name: '李明', runs: 6, wins: 0 },
    ];
    expect(jsonOf('records', folder)).toMatchObject({ games: 2, cricket, match, damaged: [] });
    expect(jsonOf('records --dice virtual', folder)).toMatchObject({ cricket, match: [] });
    expect(jsonOf('records --dice real', folder)).toMatchObject({ cricket: [], match });
  });

  it("keeps a hero's runs and streak", () => {
    const run = playPerfectly(startSession({ game: gauntlet, setup: { name: 'Asha' }, dice: 'virtual' }, 1));
    const saves = [{ day: '2020-03-01' }, { day: '2020-03-02' }, { day: '2020-03-03', practice: true }].map(
      (daily, nth) => [
        `data/games/finished/${nth}.json`,
        saveOf(nth, {
          game: 'gauntlet',
          setup: { name: 'Asha', ...daily },
          dice: 'virtual',
          seed: 1,
          playedAt: `${daily.day}T00:00:00.000Z`,
          events: wordsOf(run),
        }),
      ],
    );
    const folder = scratch(Object.fromEntries(saves));
    expect(jsonOf('records --out league.csv', folder).gauntlet).toEqual([
      { name: 'Asha', runs: 3, completions: 3, best: 5, dailies: 2, streak: 0, longestStreak: 2 },
    ]);
    expect(folder.read('league.csv')).toContain('\nAsha,gauntlet,3,3,,0,,5,,,,,2,0,2\r');
  });

  it('has empty tables before any game', () => {
    expect(jsonOf('records')).toMatchObject({ games: 0, cricket: [], match: [], fallen: [] });
  });

  it.each([
    ['records nowhere', 1, 'nowhere: no such folder'],
    ['records Characters.csv', 1, 'is not a folder'],
    ['records ""', 2, 'Give its path'],
    ['records --out nowhere/league.csv', 1, 'its folder does not exist'],
    ['records --out HiScores.txt', 2, 'must end in .csv'],
    ['records --out Characters.csv', 2, 'is the roster'],
    ['records --dice loaded', 2, 'all, virtual or real'],
  ])('refuses %s', (line, status, cause) => {
    const folder = scratch({ 'Characters.csv': 'Asha,1,1\n' });
    expect(folder.run(...words(line))).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
    expect(folder.list()).toEqual(['Characters.csv']);
  });
});
