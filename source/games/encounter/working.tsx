import { type Attribute, attributes } from '../../../machines/characters/rules.ts';
import { type Encounter, nextModifiers } from '../../../machines/encounter/rules.ts';
import { mapPair, type Side } from '../../../machines/lists.ts';
import { headings, Table, toned } from '../../components/table.tsx';
import { sideTones } from '../../components/text.tsx';
import { differenceIn } from './text.ts';

/** The last round, or the one in hand while its second throw is awaited. */
export function Working(encounter: Encounter) {
  const { fighters, rounds, firstThrow } = encounter;
  const round = firstThrow === undefined ? rounds.last : undefined;
  const before = round?.before ?? fighters;
  const modifiers = round?.modifiers ?? nextModifiers(encounter);
  const throws = round?.throws ?? [firstThrow];
  const change = (side: Side, attribute: Attribute) =>
    `${before[side][attribute]}${round ? ` → ${round.after[side][attribute]}` : ''}`;
  const rows = [
    headings('', 'Throw', 'Strength', '   Skill'),
    ['Difference', '', ...attributes.map((attribute) => differenceIn(before, attribute))],
    ['Modifier', '', ...attributes.map((attribute) => modifiers[attribute])],
    ...mapPair(before, ({ name }, side) => [
      toned(sideTones[side], name),
      throws[side] ?? '',
      ...attributes.map((attribute) => change(side, attribute)),
    ]),
  ];
  return <Table rows={rows} align="lrrr" />;
}
