import { useSelector } from '@xstate/react';
import { type Character, isAlive } from '../../machines/roster/character.ts';
import { useAppContext } from '../app/hooks.ts';
import { List } from '../components/list.tsx';
import { type ListState, useList } from '../components/use-list.ts';
import { padEnd, padStart } from '../drawing/columns.ts';
import { spread } from '../drawing/fit.ts';
import { describeCharacter } from '../text/roster.ts';

const noCharacters =
  'There is no character to show. To make some, go back to Home and choose Create characters.';

const nameOf = ({ name }: Character) => name;
export const useCharacterList = (characters: readonly Character[], initial?: number) =>
  useList(characters, nameOf, initial);

const row = (width: number, name: string, strength: string | number, skill: string | number, note = '') =>
  spread(name, `${padStart(`${strength}`, 8)} ${padStart(`${skill}`, 6)} ${padEnd(note, 4)}`, width);

export function CharacterList({ list, above }: { list: ListState<Character>; above?: number }) {
  const hasFailed = useSelector(useAppContext('roster'), (state) => state.matches('failed'));
  return (
    <List
      list={list}
      above={above}
      empty={hasFailed ? 'The roster cannot be shown.' : noCharacters}
      heading={(width) => row(width, 'Name', 'Strength', 'Skill')}
      row={(each, width) => row(width, each.name, each.strength, each.skill, isAlive(each) ? '' : 'dead')}
      spoken={describeCharacter}
    />
  );
}
