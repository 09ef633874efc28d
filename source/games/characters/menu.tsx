import { characters } from '../../../machines/characters/game.ts';
import { d4, d12 } from '../../../machines/dice/numbered.ts';
import { diceBanner } from '../../screens/dice-banner.tsx';
import { Form, type SetUpProps, useAnswers } from '../../screens/form/form.tsx';
import { aboutDice, askCharacterNames, diceChosen, twoNames } from '../../screens/form/questions.ts';
import type { SetUpForm } from '../../screens/form/set-up-form.ts';
import { type Destination, type GameMenuProps, MenuScreen } from '../../screens/menu-screen.tsx';
import { useRoster } from '../../screens/use-roster.tsx';

export const charactersForm: SetUpForm = {
  game: characters,
  questions: askCharacterNames,
  plan: (answers) => ({ game: characters, setup: { names: twoNames(answers) }, dice: diceChosen(answers) }),
  people: () => [],
  summary: (answers) => twoNames(answers).join(' and '),
};

const entries: readonly Destination[] = [
  {
    label: 'Create two with virtual dice',
    about: aboutDice.virtual,
    event: { type: 'SET_UP', game: characters, answers: { dice: 'virtual' } },
  },
  {
    label: 'Create two with real dice',
    about: `${aboutDice.real} You need a d12 and a d4.`,
    event: { type: 'SET_UP', game: characters, answers: { dice: 'real' } },
  },
  {
    label: 'Browse the roster',
    about: 'See, find and delete stored characters.',
    event: { type: 'SHOW', page: 'roster' },
  },
];

const banner = diceBanner({ die: d12, face: 11 }, { die: d4, face: 4 });

export function CharactersMenu(props: GameMenuProps) {
  const { sidebar, notices } = useRoster();
  return <MenuScreen {...props} sidebar={sidebar} notices={notices} banner={banner} entries={entries} />;
}

export const CharactersSetUp = (props: SetUpProps) => (
  <Form
    {...props}
    banner={banner}
    crumbs={[...props.crumbs, `${diceChosen(useAnswers(props))} dice`]}
    title="Name two characters"
    sidebar={useRoster().sidebar}
  />
);
