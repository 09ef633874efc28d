import { expect, it } from 'vitest';
import { runCup } from '../../source/cup/run.ts';
import { scratch } from '../support/scratch.ts';

const names = ['Asha', 'Ben', 'Cara', 'Dev', 'Eve'];

it('pavilion cup plays the same cup for a seed, and stores nothing', () => {
  const folder = scratch();
  const { winner, fixtures } = folder.json('cup', ...names, '--league', '--seed', '7');
  expect([winner, fixtures.length]).toEqual(['Cara', 11]);
  expect(fixtures.at(-1)).toEqual({
    stage: 'Final',
    players: ['Eve', 'Cara'],
    winner: 'Cara',
    games: [[0, 17]],
  });
  expect(folder.list()).toEqual([]);
});

it('a knockout lists a replayed fixture once, and no bye', () => {
  const cups = Array.from({ length: 20 }, (_, seed) => runCup(names, { knockout: true, seed }).json);
  expect(new Set(cups.map(({ fixtures }) => fixtures.length))).toEqual(new Set([4]));
  const replayed = cups.flatMap(({ fixtures }) => fixtures).filter(({ games }) => games.length > 1);
  expect(replayed.length).toBeGreaterThan(0);
  for (const { games, players, winner } of replayed) {
    expect(games[0][0]).toBe(games[0][1]);
    expect(players).toContain(winner);
  }
});

it('a head start counts in every match of its player', () => {
  const { json } = runCup(names.slice(0, 3), { league: true, bowling: true, headStart: ['ben:99'], seed: 1 });
  expect([json.winner, json.table[0].points]).toEqual(['Ben', 4]);
});

it.each([
  [names, {}, 'Give one of --league and --knockout.'],
  [names, { league: true, knockout: true }, 'Give one of'],
  [['A', 'B'], { knockout: true }, 'A knockout takes 3 to 32 players, not 2.'],
  [[...'ABCDEFGHI'], { league: true }, 'not 9. A knockout takes 32.'],
  [['A', 'B', 'a'], { league: true }, 'a is in the cup twice'],
  [names, { league: true, headStart: ['Ben:3'] }, 'Add --bowling'],
  [names, { league: true, bowling: true, headStart: ['Zed:3'] }, "takes a player's name"],
  [names, { league: true, bowling: true, headStart: ['Ben:x'] }, 'must be a whole number'],
])('%j with %j is refused', (words, options, why) => {
  expect(() => runCup(words, options)).toThrow(why);
});
