import type { Character } from '../../../machines/characters/rules.ts';
import { defaultFighters } from '../../../machines/encounter/rules.ts';
import type { Answers } from '../../../machines/form.ts';
import { type Limits, parseWhole, withCommas } from '../../../machines/input.ts';
import { bothSides, mapPair, type Pair } from '../../../machines/lists.ts';
import { defaultPlayers, parseName } from '../../../machines/names.ts';
import type { DiceSource } from '../../../machines/play/session.ts';

interface Asked {
  readonly id: string;
  readonly label: string;
}

/** Each `check` gives the answer to keep, or throws an InputError. */
export interface TextQuestion extends Asked {
  readonly kind: 'text';
  readonly hint: string;
  readonly offered?: string;
  readonly placeholder?: string;
  check(text: string): string;
}

export interface ChoiceQuestion extends Asked {
  readonly kind: 'choice';
  /** The first is the default. */
  readonly choices: readonly { readonly value: string; readonly label: string; readonly about?: string }[];
}

export interface PickQuestion extends Asked {
  readonly kind: 'pick';
  readonly characters: readonly Character[];
  check(character: Character): string;
}

export type Question = TextQuestion | ChoiceQuestion | PickQuestion;

interface NameOptions {
  /** What an empty field gives. */
  readonly fallback: string;
  readonly offered?: string;
  readonly opponent?: string;
}

export function askName(
  id: string,
  label: string,
  { fallback, offered, opponent }: NameOptions,
): TextQuestion {
  return {
    kind: 'text',
    id,
    label,
    hint: `Type a name and press Enter. Left empty, it is ${fallback}.`,
    offered: offered === fallback ? undefined : offered,
    placeholder: fallback,
    check: (text) => parseName(text.trim() || fallback, opponent),
  };
}

const askTwoNames = (
  answers: Answers,
  labels: Pair<string>,
  fallbacks: Pair<string>,
  offered?: readonly string[],
) =>
  mapPair(labels, (label, side) =>
    askName(`name${side}`, label, {
      fallback: fallbacks[side],
      offered: offered?.[side],
      opponent: side === 1 ? answers.name0 : undefined,
    }),
  );

export const fighterLabels: Pair<string> = ['First character', 'Second character'];

export const askFighterNames = (answers: Answers) => askTwoNames(answers, fighterLabels, defaultFighters);

export const askPlayerNames = (answers: Answers, lastNames?: readonly string[]) =>
  askTwoNames(answers, ['Player one', 'Player two'], defaultPlayers, lastNames);

export const twoNames = (answers: Answers) => mapPair(bothSides, (side) => answerTo(answers, `name${side}`));

export const askWhole = (id: string, label: string, limits: Limits): TextQuestion => ({
  kind: 'text',
  id,
  label,
  hint: `A whole number from ${withCommas(limits.min)} to ${withCommas(limits.max)}, then Enter.`,
  check: (text) => String(parseWhole(text, limits)),
});

export const aboutDice: Readonly<Record<DiceSource, string>> = {
  virtual: 'The program rolls, from a seed that can repeat the game.',
  real: 'You roll your own dice and enter what came up.',
};

export const askDice: ChoiceQuestion = {
  kind: 'choice',
  id: 'dice',
  label: 'Dice',
  choices: [
    { value: 'virtual', label: 'Virtual dice', about: aboutDice.virtual },
    { value: 'real', label: 'Real dice', about: aboutDice.real },
  ],
};

export const diceChosen = ({ dice }: Answers): DiceSource => (dice === 'real' ? 'real' : 'virtual');

/** For a question that the form has certainly asked. */
export function answerTo(answers: Answers, id: string): string {
  const answer = answers[id];
  if (answer === undefined) throw new Error(`the form did not ask for ${id}`);
  return answer;
}
