import { useSelector } from '@xstate/react';
import { Box } from 'ink';
import { d4, d12 } from '../../machines/dice/numbered.ts';
import { capitalised } from '../../machines/names.ts';
import { attributes, type Character, isAlive } from '../../machines/roster/character.ts';
import { useAppContext } from '../app/hooks.ts';
import { Area, WithBelow } from '../components/areas.tsx';
import { Histogram } from '../components/chart.tsx';
import { Column } from '../components/layout.tsx';
import { List, rowsForList } from '../components/list.tsx';
import { useSize } from '../components/size.ts';
import { type ListState, useList } from '../components/use-list.ts';
import { padEnd, padStart } from '../drawing/columns.ts';
import { spread, windowStart } from '../drawing/fit.ts';
import { describeCharacter } from '../text/roster.ts';
import { diceBanner } from './dice-banner.tsx';

const noCharacters = {
  banner: diceBanner({ die: d12 }, { die: d4 }),
  title: 'There is no character to show.',
  text: 'To make some, go back to Home and choose Create characters.',
};

const nameOf = ({ name }: Character) => name;
export const useCharacterList = (characters: readonly Character[], initial?: number) =>
  useList(characters, nameOf, initial);

const row = (width: number, name: string, strength: string | number, skill: string | number, note = '') =>
  spread(name, `${padStart(`${strength}`, 8)} ${padStart(`${skill}`, 6)} ${padEnd(note, 4)}`, width);

export const characterListWidth = 72;
const leastBarWidth = 5;

/** Charts the marked character's attributes beside those of its neighbours in the list. */
function Comparison({ items, index }: ListState<Character>) {
  const { width, height } = useSize();
  const size = { width: (width - 3) >> 1, height };
  const count = Math.floor(size.width / leastBarWidth);
  const start = windowStart(items.length, index, count);
  const shown = items.slice(start, start + count);
  return (
    <Box justifyContent="space-between">
      {attributes.map((attribute) => (
        <Area key={attribute} {...size}>
          <Histogram
            title={capitalised(attribute)}
            bars={shown.map((each) => ({
              label: each.name,
              value: Math.max(0, each[attribute]),
              isMarked: each === items[index],
            }))}
          />
        </Area>
      ))}
    </Box>
  );
}

export function CharacterList({ list }: { list: ListState<Character> }) {
  const hasFailed = useSelector(useAppContext('roster'), (state) => state.matches('failed'));
  return (
    <WithBelow
      rows={rowsForList(list)}
      leastRowsBelow={8}
      below={list.items.length > 0 && <Comparison {...list} />}
    >
      <Column width={characterListWidth}>
        <List
          list={list}
          empty={hasFailed ? { title: 'The roster cannot be shown.' } : noCharacters}
          heading={(width) => row(width, 'Name', 'Strength', 'Skill')}
          row={(each, width) => row(width, each.name, each.strength, each.skill, isAlive(each) ? '' : 'dead')}
          spoken={describeCharacter}
        />
      </Column>
    </WithBelow>
  );
}
