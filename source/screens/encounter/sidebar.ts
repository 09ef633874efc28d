import { type Attribute, attributes, isAlive } from '../../../machines/characters/rules.ts';
import { type Endings, largestWorkedStrength } from '../../../machines/encounter/odds.ts';
import { type Encounter, nextModifiers } from '../../../machines/encounter/rules.ts';
import { withCommas } from '../../../machines/input.ts';
import { mapPair } from '../../../machines/lists.ts';
import type { Sidebar } from '../../components/frame.tsx';
import { bar } from '../../drawing/bars.ts';
import { padEnd, padStart, widest } from '../../drawing/columns.ts';
import { cutName, spread, stack, wrap } from '../../drawing/fit.ts';
import { paint, sidePaints } from '../../drawing/paint.ts';
import { endingNames, inShort } from '../../narration/encounter.ts';
import { percent } from '../../text/phrases.ts';

export function encounterSidebar(encounter: Encounter, odds: Endings | undefined): Sidebar {
  const { fighters, suddenDeath } = encounter;
  const modifiers = nextModifiers(encounter);
  const digits = widest(fighters.flatMap(({ strength, skill }) => [`${strength}`, `${skill}`]));
  const total = (attribute: Attribute) => Math.max(1, fighters[0][attribute] + fighters[1][attribute]);
  const notWorkedOut = `Odds are not worked out above strength ${withCommas(largestWorkedStrength(suddenDeath))}.`;
  const shortened = (width: number) =>
    mapPair(fighters, (each) => ({ ...each, name: cutName(each.name, width) }));
  const endings = (width: number) => endingNames(shortened(width - 14));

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
            ? endings(width).map(([ending, name]) => spread(name, percent(odds[ending], 1), width))
            : wrap(notWorkedOut, width)),
        ],
      ]),
    strip: (width) => [
      shortened(Math.floor(width / 4))
        .map(inShort)
        .join(' v '),
      odds
        ? `First kills ${percent(odds.first)}, second ${percent(odds.second)}, stalemate ${percent(odds.stalemate)}`
        : notWorkedOut,
    ],
  };
}
