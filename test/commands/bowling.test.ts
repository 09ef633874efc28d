import { describe, expect, it } from 'vitest';
import { exactly } from '../machines/support/chances.ts';
import { scratch } from '../support/scratch.ts';
import { jsonOf, textOf, words } from './support/calls.ts';

describe('match --bowling', () => {
  it('takes a pair with each face, and gives the same rolls back', () => {
    const rolls = 'bouncer/slog:6,yorker/slog:out,lbw,yorker/slog:out,caught,spinner/bat:6,yorker/block:1';
    expect(jsonOf(`match Asha Ben --bowling --wickets 1 --handicap second:1 --rolls ${rolls}`)).toMatchObject(
      {
        rolls,
        overs: 2,
        bowling: true,
        handicap: { side: 'second', wickets: 1 },
        winner: 'Ben',
        players: [
          { runs: 6, wickets: 1, balls: 2 },
          { runs: 7, wickets: 1, balls: 3 },
        ],
      },
    );
  });

  it('keeps matches with a head start or extra wickets out of the level records', () => {
    const folder = scratch();
    const short = 'yorker/bat:4,yorker/bat:out,lbw';
    const matches = [
      `--rolls ${short},spinner/bat:6`,
      `--head-start second:5 --rolls ${short}`,
      `--handicap second:1 --rolls ${short},spinner/bat:6`,
    ];
    for (const each of matches) folder.json(...words(`match Asha Ben --bowling --wickets 1 --save ${each}`));
    expect(folder.json('records')).toMatchObject({
      games: 3,
      match: [
        { name: 'Ben', games: 1, runs: 6 },
        { name: 'Asha', games: 1 },
      ],
      handicap: [
        { name: 'Ben', wins: 2, runs: 6 },
        { name: 'Asha', losses: 2 },
      ],
    });
  });

  it('tells a habit after the match', () => {
    expect(textOf('match --bowling --play rookie,perfect --seed 1')).toMatch(
      /habit: .* repeats its last choice.\n$/,
    );
  });

  it('is saved in format 3, and any other match in format 2', () => {
    const folder = scratch();
    const game = jsonOf('match --bowling --seed 5 --save', folder);
    expect(folder.json('replay')).toEqual(game);
    jsonOf('match --seed 5 --save', folder);
    const saves = folder
      .list('data/games/finished')
      .map((name) => JSON.parse(folder.read(`data/games/finished/${name}`)));
    expect(saves.map(({ version, setup }) => `${version} ${Object.keys(setup)}`).sort()).toEqual([
      '2 overs,wickets,players',
      '3 overs,wickets,bowling,players',
    ]);
  });

  it.each([
    ['match --bowling --overs 6', 'from 1 to 5, not "6"'],
    ['odds match --overs 6 --bowling', 'from 1 to 5, not "6"'],
    ['match --bowling --play steady', '--play takes rookie, captain, veteran, mystery or perfect'],
    ['match --play rookie', '--play takes steady or perfect'],
    ['match --handicap first:1', 'Add --bowling'],
    ['match --bowling --handicap 2', 'as in second:2'],
    ['match --bowling --handicap first:9', 'from 1 to 8, not "9"'],
    ['match --bowling --wickets 10 --handicap first:1', 'at most 10 wickets'],
    ['match --head-start first:3', 'Add --bowling'],
    ['odds match --bowling --head-start first:100', 'A head start'],
    ['match --bowling --rolls yorker/bat:4', 'add roll 2 to --rolls. The choices are yorker/block:FACE'],
  ])('%s is refused', (line, why) => {
    expect(scratch().run(...words(line))).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  });
});

it('odds match --bowling has 2 overs and 2 wickets, unless it is given others', () => {
  expect(jsonOf('odds match --bowling')).toEqual({
    overs: 2,
    wickets: 2,
    bowling: true,
    handicap: null,
    first: exactly(0.49154331),
  });
  expect(jsonOf('odds match --overs 5 --wickets 3 --bowling').first).toEqual(exactly(0.502122673));
});
