import { baseAttribute } from '../../../machines/characters/rules.ts';
import { attributeSteps } from '../../../machines/characters/steps.ts';
import { playedRound } from '../../../machines/classroom/examples.ts';
import type { PracticeQuestion, Topic } from '../../../machines/classroom/practice-questions.ts';
import { inningsSteps, updateSteps } from '../../../machines/classroom/tasks/cricket/steps.ts';
import { pointsPerModifier } from '../../../machines/encounter/rules.ts';
import { roundSteps } from '../../../machines/encounter/steps.ts';
import { bothSides, type Pair } from '../../../machines/lists.ts';
import { attributes } from '../../../machines/roster/character.ts';
import type { Option } from './choice.tsx';

const names: Pair<string> = ['Asha', 'Ben'];

export const topics: Readonly<Record<Topic, Option & { readonly rule: string }>> = {
  characters: {
    label: 'Attributes',
    about: 'Work out a strength or a skill from a d12 and a d4.',
    rule: `Divide the d12 by the d4, round down, and add the result to ${baseAttribute}.`,
  },
  encounter: {
    label: 'Encounters',
    about: "Work out both characters' attributes after one round.",
    rule: `Each attribute's modifier is the difference between the two characters ÷ ${pointsPerModifier}, rounded down. The higher throw adds both modifiers and the lower subtracts them; a tie changes nothing. No value goes below 0.`,
  },
  cricket: {
    label: 'Dice Cricket',
    about: 'Score a short game, and update the top scores.',
    rule: "A number scores that many runs. OUT goes to the Appeal Die, shown in brackets, where only NOT OUT lets the batter go on. The winner's score is offered to the top scores first, or player one's after a draw. Each replaces the lowest, if it is higher.",
  },
};

export interface QuestionText {
  readonly dice: readonly { readonly sides: number; readonly face: number; readonly label: string }[];
  readonly position: readonly string[];
  readonly asks: string;
  /** One for each number that is asked for. */
  readonly labels: readonly string[];
  readonly working: readonly string[];
}

export function textOfQuestion(question: PracticeQuestion): QuestionText {
  switch (question.topic) {
    case 'characters':
      return {
        dice: [
          { sides: 12, face: question.d12, label: 'd12' },
          { sides: 4, face: question.d4, label: 'd4' },
        ],
        position: [],
        asks: 'What attribute do these throws make?',
        labels: ['Attribute'],
        working: [`${attributeSteps(question.d12, question.d4)}.`],
      };
    case 'encounter': {
      const round = playedRound(question, names);
      return {
        dice: bothSides.map((side) => ({
          sides: 6,
          face: round.throws[side],
          label: `${names[side]}'s throw`,
        })),
        position: round.before.map(
          ({ name, strength, skill }) => `${name} has strength ${strength} and skill ${skill}.`,
        ),
        asks: 'What do they have after this round?',
        labels: names.flatMap((name) => attributes.map((attribute) => `${name}'s ${attribute}`)),
        working: roundSteps(round),
      };
    }
    case 'cricket': {
      const rolls = question.balls
        .flat()
        .map(({ face, verdict }) => (verdict ? `${face} (${verdict})` : face));
      return {
        dice: [],
        position: [
          `${names[0]} bats, and then ${names[1]}.`,
          `The rolls: ${rolls.join(', ')}.`,
          `The top scores: ${question.table.map(({ name, score }) => `${name} ${score}`).join(', ')}.`,
        ],
        asks: 'How does the game end?',
        labels: [...names.map((name) => `${name}'s runs`), 'How many enter the table'],
        working: [...inningsSteps(question, names), ...updateSteps(question, names)],
      };
    }
  }
}
