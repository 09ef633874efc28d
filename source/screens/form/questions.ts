import type { Answers } from '../../../machines/app/form.ts';
import { inputErrorOf, type Limits, parseWhole, withCommas } from '../../../machines/input.ts';
import { bothSides, entryFor, mapPair, type Pair } from '../../../machines/lists.ts';
import { defaultCharacters, defaultPlayers, parseName } from '../../../machines/names.ts';
import type { DiceSource } from '../../../machines/play/session.ts';
import type { Character } from '../../../machines/roster/character.ts';
import { findCharacter } from '../../../machines/roster/roster.ts';

interface BaseQuestion {
  readonly id: string;
  readonly label: string;
  /** This note follows the marked choice or the text typed so far. It may be slow, so it is asked only of that one. */
  noteOn?(value: string): string;
}

/** Each `check` gives the answer to keep, or throws an InputError. */
export interface TextQuestion extends BaseQuestion {
  readonly kind: 'text';
  readonly hint: string;
  /** Whether the answer is a number or other short ASCII text, rather than a name or a path. */
  readonly isPlain?: boolean;
  readonly offered?: string;
  /** If this is true, the field starts with the answer given last time, in place of `offered`. */
  readonly remembers?: boolean;
  readonly placeholder?: string;
  check(text: string): string;
}

export interface ChoiceQuestion extends BaseQuestion {
  readonly kind: 'choice';
  /** The default is this value, or else the answer given last time, or else the first choice. */
  readonly suggested?: string;
  readonly choices: readonly { readonly value: string; readonly label: string; readonly about?: string }[];
}

export interface PickQuestion extends BaseQuestion {
  readonly kind: 'pick';
  readonly characters: readonly Character[];
  check(character: Character): string;
  /** The list starts with this row marked. */
  readonly initial: number;
}

export type Question = TextQuestion | ChoiceQuestion | PickQuestion;

interface NameOptions {
  /** An empty field gives this name. */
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

export const characterLabels: Pair<string> = ['First character', 'Second character'];

export const askCharacterNames = (answers: Answers) =>
  askTwoNames(answers, characterLabels, defaultCharacters);

export const askPlayerNames = (answers: Answers, lastNames?: readonly string[]) =>
  askTwoNames(answers, ['Player one', 'Player two'], defaultPlayers, lastNames);

export const twoNames = (answers: Answers) => mapPair(bothSides, (side) => entryFor(answers, `name${side}`));

export const askWhole = (id: string, label: string, limits: Limits): TextQuestion => ({
  kind: 'text',
  id,
  label,
  isPlain: true,
  remembers: true,
  hint: `A whole number from ${withCommas(limits.min)} to ${withCommas(limits.max)}, then Enter.`,
  check: (text) => String(parseWhole(text, limits)),
});

export const askChoice = (id: string, label: string, choices: ChoiceQuestion['choices']): ChoiceQuestion => ({
  kind: 'choice',
  id,
  label,
  choices,
});

export const aboutDice: Readonly<Record<DiceSource, string>> = {
  virtual: 'The program rolls, from a seed that can repeat the game.',
  real: 'You roll your own dice and enter what came up.',
};

export const askDice = askChoice('dice', 'Dice', [
  { value: 'virtual', label: 'Virtual dice', about: aboutDice.virtual },
  { value: 'real', label: 'Real dice', about: aboutDice.real },
]);

export const diceChosen = ({ dice }: Answers): DiceSource => (dice === 'real' ? 'real' : 'virtual');

/** Whether the question would take this answer, which may have come from a file. */
export function acceptsAnswer(question: Question, answer: string): boolean {
  if (question.kind === 'choice') return question.choices.some(({ value }) => value === answer);
  if (question.kind === 'text')
    return !inputErrorOf(() => question.check(answer)) && question.check(answer) === answer;
  const character = findCharacter(question.characters, answer);
  return character !== undefined && !inputErrorOf(() => question.check(character));
}
