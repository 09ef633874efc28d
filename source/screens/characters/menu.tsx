import { d4, d12 } from '../../../machines/dice/numbered.ts';
import type { DiceSource } from '../../../machines/play/session.ts';
import { useServices } from '../../app/services.ts';
import { Form } from '../../components/form/form.tsx';
import { aboutDice, askFighterNames, twoNames } from '../../components/form/questions.ts';
import { type Destination, MenuScreen } from '../../components/menu-screen.tsx';
import { diceBanner } from '../../drawing/die.ts';
import { gameTitles } from '../../text/phrases.ts';
import { helpText } from '../help-text.ts';
import { useRoster } from './use-roster.ts';

const entries: readonly Destination[] = [
  ['Create two with virtual dice', aboutDice.virtual, { type: 'SET_UP', dice: 'virtual' }],
  [
    'Create two with real dice',
    `${aboutDice.real} You need a d12 and a d4.`,
    { type: 'SET_UP', dice: 'real' },
  ],
  ['Browse the roster', 'See, find and delete stored characters.', { type: 'ROSTER' }],
];

export function CharactersMenu() {
  const { sidebar, notices } = useRoster();
  return (
    <MenuScreen
      crumbs={[gameTitles.characters]}
      title={gameTitles.characters}
      help={helpText.characters}
      sidebar={sidebar}
      notices={notices}
      banner={({ width }) => diceBanner(width, [d12, 11], [d4, 4])}
      entries={entries}
    />
  );
}

export function CharactersSetup({ dice }: { dice: DiceSource }) {
  const { navigation } = useServices();
  return (
    <Form
      crumbs={[gameTitles.characters, `${dice} dice`]}
      title="Name two characters"
      help={helpText.characters}
      sidebar={useRoster().sidebar}
      questions={askFighterNames}
      onSubmit={(answers) =>
        navigation.send({
          type: 'PLAY',
          plan: { kind: 'characters', setup: { names: twoNames(answers) }, dice },
        })
      }
    />
  );
}
