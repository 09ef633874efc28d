import { required } from '../../../machines/app/context.ts';
import type { Answers } from '../../../machines/app/form.ts';
import { characters } from '../../../machines/characters/game.ts';
import { typedLimits } from '../../../machines/characters/rules.ts';
import { encounter } from '../../../machines/encounter/game.ts';
import { isStalemateAt, requireAlive } from '../../../machines/encounter/rules.ts';
import { bothSides, type Pair, type Side } from '../../../machines/lists.ts';
import { charactersOf } from '../../../machines/play/recording.ts';
import { attributes, type Character, isAlive } from '../../../machines/roster/character.ts';
import { findCharacter, holds, without } from '../../../machines/roster/roster.ts';
import {
  askCharacterNames,
  askDice,
  askWhole,
  characterLabels,
  diceChosen,
  type Question,
} from '../../screens/form/questions.ts';
import type { SetUpContext, SetUpForm } from '../../screens/form/set-up-form.ts';

// The menu answers `fighters` before the form opens, choosing typed, stored or newly made characters.

/** The list is empty once a fight has changed either character in the roster, since the rolls are then stale. */
export function justMade({ lastPlayed, roster }: SetUpContext): readonly Character[] {
  const session = lastPlayed[characters.kind];
  const made = session ? charactersOf(session) : [];
  return made.every((each) => holds(roster, each) || !findCharacter(roster, each.name)) ? made : [];
}

function fighterIn(answers: Answers, context: SetUpContext, side: Side): Character | undefined {
  const [name, strength, skill] = ['name', ...attributes].map((id) => answers[`${id}${side}`]);
  if (answers.fighters === 'made') return justMade(context)[side];
  if (answers.fighters === 'stored') return findCharacter(context.roster, name ?? '');
  return name && strength && skill ? { name, strength: Number(strength), skill: Number(skill) } : undefined;
}

/** Returns `undefined` until both fighters are known. */
export function fightersIn(answers: Answers, context: SetUpContext): Pair<Character> | undefined {
  const [first, second] = bothSides.map((side) => fighterIn(answers, context, side));
  return first && second && [first, second];
}

const askTyped = (answers: Answers) =>
  askCharacterNames(answers).flatMap((name, side): Question[] => [
    { ...name, remembers: true },
    ...attributes.map((attribute) =>
      askWhole(`${attribute}${side}`, typedLimits[attribute].what, typedLimits[attribute]),
    ),
  ]);

const askStored = ({ name0 = '' }: Answers, { roster }: SetUpContext) =>
  bothSides.map((side): Question => {
    const offered = side === 0 ? roster : without(roster, name0);
    return {
      kind: 'pick',
      id: `name${side}`,
      label: characterLabels[side],
      characters: offered,
      initial: offered.findIndex(isAlive),
      check: (character) => requireAlive(character).name,
    };
  });

function askRules(fighters?: Pair<Character>): Question {
  const isStuck = fighters && isStalemateAt(fighters[0].strength, fighters[1].strength, false);
  return {
    kind: 'choice',
    id: 'rules',
    label: 'Rules',
    suggested: isStuck ? 'sudden' : undefined,
    // There are no choices without two fighters, which stops the form offering a remembered set-up that lacks them.
    choices: fighters
      ? [
          {
            value: 'classic',
            label: isStuck ? 'Classic rules: a certain stalemate' : 'Classic rules',
            about: isStuck
              ? 'These strengths are too close for anyone to die. Choose sudden death to get a winner.'
              : 'As the exam task sets them. Most encounters end in a stalemate.',
          },
          {
            value: 'sudden',
            label: isStuck ? 'Sudden death: someone will win' : 'Sudden death',
            about: 'The strength modifier grows each round, so someone always falls.',
          },
        ]
      : [],
  };
}

function askFighters(answers: Answers, context: SetUpContext): Question[] {
  if (answers.fighters === 'made') return [];
  return answers.fighters === 'stored' ? askStored(answers, context) : askTyped(answers);
}

export const encounterForm: SetUpForm = {
  game: encounter,
  questions: (answers, context) => [
    ...askFighters(answers, context),
    askRules(fightersIn(answers, context)),
    askDice,
  ],
  plan: (answers, context) => ({
    game: encounter,
    setup: { fighters: required(fightersIn(answers, context)), suddenDeath: answers.rules === 'sudden' },
    dice: diceChosen(answers),
  }),
  people: () => [],
  summary: ({ fighters, name0, name1 }) =>
    fighters === 'made' ? 'the two just made' : `${name0} v ${name1}`,
};
