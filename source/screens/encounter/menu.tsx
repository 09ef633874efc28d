import { attributes, type Character, isAlive, typedLimits } from '../../../machines/characters/rules.ts';
import { d6 } from '../../../machines/dice/numbered.ts';
import { requireAlive } from '../../../machines/encounter/rules.ts';
import type { Answers } from '../../../machines/form.ts';
import { bothSides, mapPair, type Pair, type Side } from '../../../machines/lists.ts';
import type { FighterSource } from '../../../machines/navigation.ts';
import { findCharacter, holds, without } from '../../../machines/roster/roster.ts';
import { useServices } from '../../app/services.ts';
import { Form } from '../../components/form/form.tsx';
import {
  answerTo,
  askDice,
  askFighterNames,
  askWhole,
  diceChosen,
  fighterLabels,
  type Question,
  twoNames,
} from '../../components/form/questions.ts';
import { type Destination, MenuScreen } from '../../components/menu-screen.tsx';
import { diceBanner } from '../../drawing/die.ts';
import { inShort } from '../../narration/encounter.ts';
import { gameTitles } from '../../text/phrases.ts';
import { useRoster } from '../characters/use-roster.ts';
import { helpText } from '../help-text.ts';

const muster = (fighters: FighterSource) => ({ type: 'MUSTER', fighters }) as const;

export function EncounterMenu({ justMade }: { justMade?: Pair<Character> }) {
  const { characters, sidebar, notices } = useRoster();
  const tooFew = characters.filter(isAlive).length < 2 ? ' It needs two who are alive.' : '';
  const entries: Destination[] = [
    ['Type in two characters', 'Give each a name, a strength and a skill.', muster('typed')],
    ['Pick two from the roster', `Stored characters fight as they now stand.${tooFew}`, muster('stored')],
  ];
  // Once a fight has changed one in the roster, the values that were rolled are out of date.
  if (justMade?.every((each) => holds(characters, each) || !findCharacter(characters, each.name))) {
    entries.push(['Use the two just made', justMade.map(inShort).join(' v '), muster('made')]);
  }
  return (
    <MenuScreen
      crumbs={[gameTitles.encounter]}
      title="Who fights?"
      help={helpText.encounter}
      sidebar={sidebar}
      notices={notices}
      banner={({ width }) => diceBanner(width, [d6, 6], [d6, 2])}
      entries={entries}
    />
  );
}

const askRules: Question = {
  kind: 'choice',
  id: 'rules',
  label: 'Rules',
  choices: [
    {
      value: 'classic',
      label: 'Classic rules',
      about: 'As the exam task sets them. Most encounters end in a stalemate.',
    },
    {
      value: 'sudden',
      label: 'Sudden death',
      about: 'The strength modifier grows each round, so someone always falls.',
    },
  ],
};

const askTyped = (answers: Answers) =>
  askFighterNames(answers).flatMap((name, side) => [
    name,
    ...attributes.map((attribute) =>
      askWhole(`${attribute}${side}`, typedLimits[attribute].what, typedLimits[attribute]),
    ),
  ]);

const askStored = ({ name0 = '' }: Answers, characters: readonly Character[]) =>
  bothSides.map(
    (side): Question => ({
      kind: 'pick',
      id: `name${side}`,
      label: fighterLabels[side],
      characters: side === 0 ? characters : without(characters, name0),
      check: (character) => requireAlive(character).name,
    }),
  );

export function EncounterSetup({ source, justMade }: { source: FighterSource; justMade?: Pair<Character> }) {
  const { navigation } = useServices();
  const { characters, sidebar, notices } = useRoster();
  const made = source === 'made' ? justMade : undefined;

  const askFighters = (answers: Answers) =>
    source === 'stored' ? askStored(answers, characters) : askTyped(answers);

  function start(answers: Answers): void {
    const typed = (attribute: string, side: Side) => Number(answerTo(answers, `${attribute}${side}`));
    const fighter = (name: string, side: Side) =>
      (source === 'stored' && findCharacter(characters, name)) || {
        name,
        strength: typed('strength', side),
        skill: typed('skill', side),
      };
    const setup = {
      fighters: made ?? mapPair(twoNames(answers), fighter),
      suddenDeath: answers.rules === 'sudden',
    };
    navigation.send({ type: 'PLAY', plan: { kind: 'encounter', setup, dice: diceChosen(answers) } });
  }

  return (
    <Form
      crumbs={[gameTitles.encounter, 'Set-up']}
      title={made?.map(inShort).join(' v ') ?? 'Who fights?'}
      help={helpText.encounter}
      sidebar={sidebar}
      notices={source === 'stored' ? notices : []}
      questions={(answers) => [...(made ? [] : askFighters(answers)), askRules, askDice]}
      onSubmit={start}
    />
  );
}
