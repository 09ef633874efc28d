import { recruitChances } from '../../../machines/gauntlet/odds.ts';
import { fullName, rollRoad } from '../../../machines/gauntlet/road.ts';
import { priceOf, prizeOf } from '../../../machines/gauntlet/rules.ts';
import { at } from '../../../machines/lists.ts';
import type { Report } from '../../commands/report.ts';
import { table } from '../../drawing/columns.ts';
import { exactly } from '../../text/phrases.ts';
import { chosenRoad, type RoadOptions } from './options.ts';

export function oddsOfGauntlet(_: readonly string[], options: RoadOptions): Report {
  const { seed, day } = chosenRoad(options);
  const road = rollRoad(seed);
  const chances = recruitChances(road);
  const recruits = road.recruits.map((recruit, index) => ({ ...recruit, chance: at(chances, index) }));
  const gates = road.gates.map((foes) =>
    foes.map((foe) => {
      const { strength, skill } = foe;
      return { name: fullName(foe), strength, skill, price: priceOf(foe), prize: prizeOf(foe) };
    }),
  );
  const recruitRows = recruits.map(({ name, strength, skill, chance }) => [
    name,
    strength,
    skill,
    exactly(chance),
  ]);
  const foeRows = gates.flatMap((foes, gate) =>
    foes.map(({ name, strength, skill, price, prize }) => [gate + 1, name, strength, skill, price, prize]),
  );
  return {
    json: { seed, day: day ?? null, recruits, gates },
    text: () => [
      `The Gauntlet${day ? ` of ${day}` : ''}, seed ${seed}: the chance of completing it with perfect play`,
      '',
      ...table([['Recruit', 'Strength', 'Skill', 'Chance'], ...recruitRows], 'lrrr'),
      '',
      ...table([['Gate', 'Foe', 'Strength', 'Skill', 'Cost', 'Prize'], ...foeRows], 'llrrrr'),
    ],
  };
}
