import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import type { DiceSource } from '../../../machines/play/session.ts';
import { useServices } from '../../app/services.ts';
import { Form } from '../../components/form/form.tsx';
import { aboutDice, askPlayerNames, twoNames } from '../../components/form/questions.ts';
import { type Destination, MenuScreen } from '../../components/menu-screen.tsx';
import { diceBanner } from '../../drawing/die.ts';
import { gameTitles } from '../../text/phrases.ts';
import { helpText } from '../help-text.ts';
import { useTopScores } from './use-top-scores.ts';

/** The exam task fixes these five entries and their order. */
const entries: readonly Destination[] = [
  ['Play game version with virtual dice', aboutDice.virtual, { type: 'SET_UP', dice: 'virtual' }],
  ['Play game version with real dice', aboutDice.real, { type: 'SET_UP', dice: 'real' }],
  ['Load top scores', 'Read the score file again.', { type: 'LOAD_SCORES' }],
  ['Display top scores', 'See the best four, or reset the table.', { type: 'TOP_SCORES' }],
  ['Quit', 'End the program. Esc goes home instead.', { type: 'QUIT' }],
];

export function CricketMenu() {
  const { sidebar, notices } = useTopScores();
  return (
    <MenuScreen
      crumbs={[gameTitles.cricket]}
      title={gameTitles.cricket}
      help={helpText.cricket}
      sidebar={sidebar}
      notices={notices}
      banner={({ width }) => diceBanner(width, [bowlDie, 6], [appealDie, 'NOT OUT'])}
      entries={entries}
    />
  );
}

export function CricketSetup({ dice, lastNames }: { dice: DiceSource; lastNames?: readonly string[] }) {
  const { navigation } = useServices();
  return (
    <Form
      crumbs={[gameTitles.cricket, `${dice} dice`]}
      title="Who is playing?"
      help={helpText.cricket}
      sidebar={useTopScores().sidebar}
      questions={(answers) => askPlayerNames(answers, lastNames)}
      onSubmit={(answers) =>
        navigation.send({
          type: 'PLAY',
          plan: { kind: 'cricket', setup: { names: twoNames(answers) }, dice },
        })
      }
    />
  );
}
