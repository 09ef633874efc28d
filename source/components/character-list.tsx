import { type Character, isAlive } from '../../machines/characters/rules.ts';
import { useObserved } from '../app/observed.ts';
import { useServices } from '../app/services.ts';
import { padEnd, padStart } from '../drawing/columns.ts';
import { spread } from '../drawing/fit.ts';
import { describeCharacter } from '../narration/characters.ts';
import { List, useList } from './list.tsx';

const nameOf = ({ name }: Character) => name;
export const useCharacterList = (characters: readonly Character[]) => useList(characters, nameOf);

const row = (width: number, name: string, strength: string | number, skill: string | number, note = '') =>
  spread(name, `${padStart(`${strength}`, 8)} ${padStart(`${skill}`, 6)} ${padEnd(note, 4)}`, width);

export function CharacterList({
  list,
  above,
}: {
  list: ReturnType<typeof useCharacterList>;
  above?: number;
}) {
  const { error } = useObserved(useServices().roster.view);
  return (
    <List
      list={list}
      above={above}
      empty={error ? 'The roster cannot be shown.' : 'There is no character to show.'}
      heading={(width) => row(width, 'Name', 'Strength', 'Skill')}
      draw={(each, width) => row(width, each.name, each.strength, each.skill, isAlive(each) ? '' : 'dead')}
      say={describeCharacter}
    />
  );
}
