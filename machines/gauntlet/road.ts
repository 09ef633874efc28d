import { attributeFrom } from '../characters/rules.ts';
import { d4, d12 } from '../dice/numbered.ts';
import { createSideStream, drawFrom, rollDie, type Stream } from '../dice/stream.ts';
import { at, mapPair, type Pair, range } from '../lists.ts';
import type { Character } from '../roster/character.ts';

// A seed must roll the same road in every release, so no change to this file may alter its results.

export const recruitCount = 3;

/** The first creature at each gate is the stronger foe. */
const gatePlans = [
  { bonus: 0, creatures: ['Boar', 'Rat'] },
  { bonus: 2, creatures: ['Wolf', 'Goblin'] },
  { bonus: 4, creatures: ['Ogre', 'Spider'] },
  { bonus: 6, creatures: ['Troll', 'Wraith'] },
  { bonus: 8, creatures: ['Dragon', 'Witch'] },
] as const;

export const gateCount = gatePlans.length;
export type Creature = (typeof gatePlans)[number]['creatures'][number];

const trades = 'Archer Bard Cook Drover Knight Miner Monk Ranger Sailor Scout Smith Thief'.split(' ');
const foeNames = [
  ...'Agg Blort Crag Drusk Ekka Fang Grub Hob Ilk Jaxx Krell Lurk'.split(' '),
  ...'Morg Nub Orla Pox Quill Rusk Snag Thrum Ulg Vex Wort Zog'.split(' '),
];

export interface Foe extends Character {
  readonly creature: Creature;
}

export const fullName = ({ name, creature }: Foe) => `${name} the ${creature}`;

export interface Road {
  /** A recruit's name is a trade, such as Smith. */
  readonly recruits: readonly Character[];
  /** A foe's strength already includes its gate's bonus. */
  readonly gates: readonly Pair<Foe>[];
}

function rollAttributes(stream: Stream, bonus = 0) {
  const attribute = () => attributeFrom(rollDie(d12, stream).face, rollDie(d4, stream).face);
  return { strength: attribute() + bonus, skill: attribute() };
}

export function rollRoad(seed: number): Road {
  // The road has its own stream, since it would otherwise give away the dice of the fights.
  const stream = createSideStream(seed);
  const recruits = range(recruitCount).map(() => rollAttributes(stream));
  const gates = gatePlans.map(({ bonus, creatures }) =>
    mapPair(creatures, () => rollAttributes(stream, bonus)),
  );
  const recruitNames = drawFrom(trades, recruitCount, stream);
  const names = drawFrom(foeNames, 2 * gateCount, stream);

  return {
    recruits: recruits.map((recruit, index) => ({ name: at(recruitNames, index), ...recruit })),
    gates: gates.map((foes, gate) => {
      const stronger = foes[1].strength > foes[0].strength ? 1 : 0;
      return mapPair(foes, (foe, side) => ({
        name: at(names, 2 * gate + side),
        creature: at(gatePlans, gate).creatures[side === stronger ? 0 : 1],
        ...foe,
      }));
    }),
  };
}
