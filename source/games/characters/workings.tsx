import { type CharactersContext, workings } from '../../../machines/characters/machine.ts';
import { chanceOfAttributeAtLeast } from '../../../machines/characters/odds.ts';
import { bothSides } from '../../../machines/lists.ts';
import type { Attribute } from '../../../machines/roster/character.ts';
import { Section } from '../../components/layout.tsx';
import { useSize } from '../../components/size.ts';
import { Figure, toned } from '../../components/table.tsx';
import { sideTones, Text } from '../../components/text.tsx';
import { rankOf } from '../../text/phrases.ts';
import { workingOf } from './text.ts';

/** The longest steps take 38 columns, so the smallest window is one column too narrow for "strength". */
const widthForWholeLabels = 47;
const shortLabels: Readonly<Record<Attribute, string>> = { strength: 'str.  ', skill: 'skill ' };

/** Each attribute's calculation is shown step by step, with a word for how high it came out. */
export function Workings(context: CharactersContext) {
  const { width } = useSize();
  const labelOf = (attribute: Attribute) =>
    width < widthForWholeLabels ? shortLabels[attribute] : attribute.padEnd(9);
  return bothSides.map((side) => {
    const own = workings(context).filter((working) => working.side === side);
    const ranks = own.flatMap(({ value, attribute }) =>
      value ? `${rankOf(chanceOfAttributeAtLeast(value))} ${attribute}` : [],
    );
    return (
      <Section key={side}>
        <Figure
          label={toned(sideTones[side], context.names[side])}
          value={toned('faint', ranks.join(', '))}
        />
        {own.map((working) => (
          <Text key={working.attribute} tone={working.d12 ? 'plain' : 'faint'}>
            {labelOf(working.attribute) + workingOf(working)}
          </Text>
        ))}
      </Section>
    );
  });
}
