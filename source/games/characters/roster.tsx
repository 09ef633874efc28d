import type { Character } from '../../../machines/roster/character.ts';
import { useDialog } from '../../app/hooks.ts';
import { bind } from '../../components/bindings.ts';
import { CharacterList, useCharacterList } from '../../screens/character-list.tsx';
import { Screen } from '../../screens/screen.tsx';
import { useRoster } from '../../screens/use-roster.tsx';
import { rosterHelp } from './help.ts';
import { charactersText } from './text.ts';

export function Roster() {
  const { confirm } = useDialog();
  const { actor, characters, deleted, sidebar, notices } = useRoster();
  const { list, marked, keysWith } = useCharacterList(characters);
  const askToDelete = ({ name }: Character) =>
    confirm(`Delete ${name} from the roster?`, actor, { type: 'CHANGE', change: { type: 'delete', name } });
  return (
    <Screen
      crumbs={[charactersText.title, 'Roster']}
      title="Stored characters"
      help={rosterHelp}
      sidebar={sidebar}
      notices={notices}
      {...keysWith([
        marked && bind('d', 'delete', () => askToDelete(marked)),
        deleted.length > 0 &&
          bind('u', 'undo', () => actor.send({ type: 'CHANGE', change: { type: 'restore' } })),
      ])}
    >
      <CharacterList list={list} />
    </Screen>
  );
}
