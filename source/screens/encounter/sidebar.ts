import { type Attribute, attributes, isAlive } from '../../../machines/characters/rules.ts';
import { type Endings, largestWorkedStrength } from '../../../machines/encounter/odds.ts';
import { type Encounter, nextModifiers } from '../../../machines/encounter/rules.ts';
import { withCommas } from '../../../machines/input.ts';
import { mapPair } from '../../../machines/lists.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { bar, chancesInLine, type NamedChance } from '../../drawing/bars.ts';
import { padEnd, padStart, widest } from '../../drawing/columns.ts';
import { cut, spread, stack, wrap } from '../../drawing/fit.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { endingNames, inShort } from '../../narration/encounter.ts';
import { percent } from '../../narration/phrases.ts';

export function encounterSidebar(encounter: Encounter, odds: Endings | undefined): Sidebar {
  const { fighters, suddenDeath } = encounter;
  const modifiers = nextModifiers(encounter);
  const digits = widest(fighters.flatMap(({ strength, skill }) => [`${strength}`, `${skill}`]));
  const total = (attribute: Attribute) => Math.max(1, fighters[0][attribute] + fighters[1][attribute]);
  const notWorkedOut = `Odds are not worked out above strength ${withCommas(largestWorkedStrength(suddenDeath))}.`;
  const shortened = (width: number) =>
    mapPair(fighters, (each) => ({ ...each, name: cut(each.name, width) }));
  const chances = (known: Endings, nameWidth: number) =>
    endingNames(shortened(nameWidth)).map(([ending, name]): NamedChance => [name, known[ending], String]);

  return {
    title: 'Fighters',
    draw: ({ width, height }) =>
      stack(height, [
        ...mapPair(fighters, (fighter, side) => [
          spread(
            sidePaints[side](paint.strong(fighter.name)),
            isAlive(fighter) ? '' : paint.alarm('dead'),
            width,
          ),
          ...attributes.map((attribute) => {
            const share = bar(
              fighter[attribute] / total(attribute),
              Math.max(1, width - 10 - digits),
              sidePaints[side],
            );
            return `${padEnd(attribute, 8)} ${share} ${padStart(`${fighter[attribute]}`, digits)}`;
          }),
        ]),
        fighters.every(isAlive)
          ? [
              paint.faint("Next round's modifiers"),
              ...attributes.map((attribute) => spread(attribute, `±${modifiers[attribute]}`, width)),
            ]
          : [],
        [
          paint.faint('How it will end'),
          ...(odds
            ? chances(odds, width - 14).map(([name, chance]) => spread(name, percent(chance, 1), width))
            : wrap(notWorkedOut, width)),
        ],
      ]),
    strip: (width) => [
      shortened(Math.floor(width / 4))
        .map(inShort)
        .join(' v '),
      odds ? chancesInLine(chances(odds, Math.floor((width - 38) / 2)), String) : notWorkedOut,
    ],
  };
}
