import type { Character } from '../../../machines/characters/rules.ts';
import { without } from '../../../machines/roster/roster.ts';
import { useServices } from '../../app/services.ts';
import { bind } from '../../components/bindings.ts';
import { CharacterList, useCharacterList } from '../../components/character-list.tsx';
import { Screen } from '../../components/screen.tsx';
import { gameTitles } from '../../text/phrases.ts';
import { helpText } from '../help-text.ts';
import { useRoster } from './use-roster.ts';

export function Roster() {
  const { roster, askFirst, reassure } = useServices();
  const { characters, sidebar, notices } = useRoster();
  const list = useCharacterList(characters);
  const { marked } = list;

  const askToDelete = ({ name }: Character) =>
    askFirst(`Delete ${name} from the roster?`, () => {
      if (roster.change((stored) => without(stored, name))) reassure(`${name} is deleted.`);
    });

  return (
    <Screen
      crumbs={[gameTitles.characters, 'Roster']}
      title="Stored characters"
      help={helpText.roster}
      sidebar={sidebar}
      notices={notices}
      {...list.screenProps([marked && bind('d', 'delete', () => askToDelete(marked))])}
    >
      <CharacterList list={list} />
    </Screen>
  );
}
