import { describe, expect, it } from 'vitest';
import { recruitChances } from '../../machines/gauntlet/odds.ts';
import { rollRoad } from '../../machines/gauntlet/road.ts';
import { nearNoon } from '../support/noon.ts';
import { scratch } from '../support/scratch.ts';
import { jsonOf, textOf } from './support/calls.ts';

describe('pavilion gauntlet', () => {
  it('plays perfectly, and keeps with --save a run that replays the same and stores no hero', () => {
    const folder = scratch();
    const played = jsonOf('gauntlet Asha --seed 2 --save', folder);
    expect(played).toMatchObject({
      game: 'gauntlet',
      seed: 2,
      won: true,
      gatesPassed: 5,
      hero: { name: 'Asha', strength: 12, skill: 6 },
      rolls: expect.stringMatching(/^recruit:2,foe:1,4,4,stand,.*,mine,6,5,3$/),
    });
    expect(jsonOf('replay', folder)).toEqual(played);
    expect(jsonOf('characters', folder).characters).toEqual([]);
  });

  it('prints a trace, and no line to share', () => {
    const text = textOf('gauntlet Asha --seed 2');
    expect(text).toMatch(/Gate 1, round 3: +Asha lets it stand\. +Asha loses 3: strength 9 to 18\./);
    expect(text).toMatch(
      /Asha is through all five gates\.\n\nFlawless.*\n.*\n.*\n44 of your 44 choices were the best\.\n.*luck was \+24\.4 and play 0\.0\.\n$/,
    );
  });

  it('refuses --daily with --seed', () => {
    expect(scratch().run('gauntlet', '--daily', '--seed', '1')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('Leave out --daily or --seed'),
    });
  });
});

it("pavilion odds gauntlet --daily gives the road of the local date, and each recruit's chance", () => {
  const folder = scratch();
  const { TZ, day } = nearNoon();
  folder.env.TZ = TZ;
  const seed = Number(day.replaceAll('-', ''));
  const road = rollRoad(seed);
  const chances = recruitChances(road);
  expect(jsonOf('odds gauntlet --daily', folder)).toMatchObject({
    seed,
    day,
    recruits: road.recruits.map((recruit, index) => ({ ...recruit, chance: chances[index] })),
    gates: road.gates.map((foes) => foes.map(({ strength, skill }) => ({ strength, skill }))),
  });
});
