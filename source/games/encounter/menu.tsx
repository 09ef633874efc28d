import { d6 } from '../../../machines/dice/numbered.ts';
import { encounter } from '../../../machines/encounter/game.ts';
import { isAlive } from '../../../machines/roster/character.ts';
import { diceBanner } from '../../screens/dice-banner.tsx';
import { Form, type SetUpProps, useAnswers } from '../../screens/form/form.tsx';
import { useSetUpContext } from '../../screens/form/use-again.ts';
import { type Destination, type GameMenuProps, MenuScreen } from '../../screens/menu-screen.tsx';
import { useRoster } from '../../screens/use-roster.tsx';
import { characterSummary } from '../../text/roster.ts';
import { fightersIn, justMade } from './form.ts';
import { oddsSidebar } from './sidebar.tsx';

const entry = (label: string, about: string, fighters: 'typed' | 'stored' | 'made'): Destination => ({
  label,
  about,
  event: { type: 'SET_UP', game: encounter, answers: { fighters } },
});

const banner = diceBanner({ die: d6, face: 6, pips: true }, { die: d6, face: 2, pips: true });

export function EncounterMenu(props: GameMenuProps) {
  const { characters, sidebar, notices } = useRoster();
  const made = justMade(useSetUpContext());
  const tooFew = characters.filter(isAlive).length < 2 ? ' It needs two who are alive.' : '';
  const entries = [
    entry('Type in two characters', 'Give each a name, a strength and a skill.', 'typed'),
    entry('Pick two from the roster', `Stored characters fight as they now stand.${tooFew}`, 'stored'),
  ];
  if (made.length > 0) {
    entries.push(entry('Use the two just made', made.map(characterSummary).join(' v '), 'made'));
  }
  return (
    <MenuScreen
      {...props}
      title="Who fights?"
      sidebar={sidebar}
      notices={notices}
      banner={banner}
      entries={entries}
    />
  );
}

export function EncounterSetUp(props: SetUpProps) {
  const { sidebar, notices } = useRoster();
  const answers = useAnswers(props);
  const fighters = fightersIn(answers, useSetUpContext());
  return (
    <Form
      {...props}
      banner={banner}
      crumbs={[...props.crumbs, 'Set-up']}
      title={fighters?.map(characterSummary).join(' v ') ?? 'Who fights?'}
      sidebar={fighters ? oddsSidebar(fighters) : sidebar}
      notices={answers.fighters === 'stored' ? notices : []}
    />
  );
}
