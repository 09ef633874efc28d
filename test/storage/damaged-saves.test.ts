import { expect, it } from 'vitest';
import { attempt, FileError } from '../../source/storage/file-error.ts';
import { finishLeftovers } from '../../source/storage/finish.ts';
import { readSavedGames, sessionOf } from '../../source/storage/saves.ts';
import { enteredOnce, rollsFor, store } from './support/store.ts';

const sound = {
  version: 1,
  game: 'cricket',
  setup: { names: ['Asha', 'Ben'] },
  dice: 'real',
  seed: null,
  events: rollsFor(30, 20),
  playedAt: '2011-05-01T09:00:00.000Z',
  over: true,
};
const wrong = (field: string) => `is damaged: "${field}" is missing or wrong`;

it.each<[string, string | object, string]>([
  ['is empty', '', 'is damaged: it is not JSON'],
  ['is cut short', '{"version": 1, "ga', 'is damaged: it is not JSON'],
  ['is other JSON', 'null', wrong('game')],
  [
    'is from a newer version',
    { version: 99, game: 'darts' },
    'is from a newer version of Dice Pavilion (format 99)',
  ],
  ['has no version', { version: undefined }, wrong('version')],
  ['is of an unknown game', { game: 'darts' }, wrong('game')],
  ['has a control character in a name', { setup: { names: ['A', '\x1b[2J'] } }, wrong('setup.names.1')],
  ['has no time', { playedAt: 'yesterday' }, wrong('playedAt')],
  ['has a seed out of range', { dice: 'virtual', seed: 2 ** 32 }, wrong('seed')],
  ['has a match that is too long', { game: 'match', setup: { overs: 999 } }, wrong('setup.overs')],
  ['has lost its seed', { dice: 'virtual' }, 'is damaged: it has no seed'],
  [
    'has rolls that its seed does not',
    { dice: 'virtual', seed: 7 },
    'is damaged: Roll 3: seed 7 does not roll 6',
  ],
  ['has a face that the die lacks', { events: '4,\x1b' }, 'is damaged: Roll 2: "?" is not a face here'],
  ['has rolls after its end', { events: `${sound.events},4` }, '"4" is left over'],
  ['is over too soon', { events: '4,6' }, 'is damaged: its last rolls are missing'],
  ['has half a million rolls', { events: '0,'.repeat(500_000) }, 'has more than the limit of 100,000 rolls'],
  ['is over 1 MiB', ' '.repeat(2 ** 20 + 1), 'is larger than the limit of 1 MiB'],
])('a save that %s is named and left alone, and the others open', (_, damage, cause) => {
  const folder = store();
  const save = (changes: object) => JSON.stringify({ ...sound, scoreFile: folder.paths.scores, ...changes });
  const bad = typeof damage === 'string' ? damage : save(damage);
  folder.write('data/games/bad.json', bad);
  folder.write('data/games/good.json', save({}));

  expect(finishLeftovers(folder.paths)).toEqual([]);
  expect([folder.read('HiScores.txt'), folder.read('data/games/bad.json')]).toEqual([enteredOnce, bad]);
  const { games, damaged } = readSavedGames(folder.paths.games);
  const opened = [...games.map((game) => attempt(() => sessionOf(game))), ...damaged];
  const faults = opened.flatMap((each) => (each instanceof FileError ? each.message : []));
  expect(opened).toHaveLength(2);
  expect(faults).toEqual([expect.stringMatching(/^bad\.json: /)]);
  expect(faults[0]).toContain(cause);
});
