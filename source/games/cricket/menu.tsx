import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import { cricket } from '../../../machines/cricket/game.ts';
import type { DiceSource } from '../../../machines/play/session.ts';
import { diceBanner } from '../../screens/dice-banner.tsx';
import { Form, type SetUpProps, useAnswers } from '../../screens/form/form.tsx';
import { aboutDice, askPlayerNames, diceChosen, twoNames } from '../../screens/form/questions.ts';
import type { SetUpForm } from '../../screens/form/set-up-form.ts';
import { type Destination, type GameMenuProps, MenuScreen } from '../../screens/menu-screen.tsx';
import { useTopScores } from '../../screens/use-top-scores.tsx';

export const cricketForm: SetUpForm = {
  game: cricket,
  questions: (answers, { names }) => askPlayerNames(answers, names),
  plan: (answers) => ({ game: cricket, setup: { names: twoNames(answers) }, dice: diceChosen(answers) }),
  people: twoNames,
  summary: (answers) => twoNames(answers).join(' v '),
};

const playWith = (dice: DiceSource): Destination => ({
  label: `Play game version with ${dice} dice`,
  about: aboutDice[dice],
  event: { type: 'SET_UP', game: cricket, answers: { dice } },
});

/** The exam task fixes these five entries and their order. */
const entries: readonly Destination[] = [
  playWith('virtual'),
  playWith('real'),
  { label: 'Load top scores', about: 'Read the score file again.', event: { type: 'SHOW', page: 'load' } },
  {
    label: 'Display top scores',
    about: 'See the best four, or reset the table.',
    event: { type: 'SHOW', page: 'display' },
  },
  { label: 'Quit', about: 'End the program. Esc goes home instead.', event: { type: 'QUIT' } },
];

const banner = diceBanner({ die: bowlDie, face: 6 }, { die: appealDie, face: 'NOT OUT' });

export function CricketMenu(props: GameMenuProps) {
  const { sidebar, notices } = useTopScores();
  return <MenuScreen {...props} sidebar={sidebar} notices={notices} banner={banner} entries={entries} />;
}

export const CricketSetUp = (props: SetUpProps) => (
  <Form
    {...props}
    banner={banner}
    crumbs={[...props.crumbs, `${diceChosen(useAnswers(props))} dice`]}
    title="Who is playing?"
    sidebar={useTopScores().sidebar}
  />
);
