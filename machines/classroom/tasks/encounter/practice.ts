import { pointsPerModifier } from '../../../encounter/rules.ts';
import { roundSteps } from '../../../encounter/steps.ts';
import { bothSides } from '../../../lists.ts';
import { attributes } from '../../../roster/character.ts';
import { type PracticeQuestion, practiceNames, type Topic } from '../../questions/practice.ts';
import { playedRound, type RoundExample } from './examples.ts';
import { roundQuestions } from './questions.ts';

function ask(example: RoundExample): PracticeQuestion {
  const round = playedRound(example, practiceNames);
  return {
    dice: bothSides.map((side) => ({
      sides: 6,
      face: round.throws[side],
      label: `${practiceNames[side]}'s throw`,
    })),
    position: round.before.map(
      ({ name, strength, skill }) => `${name} has strength ${strength} and skill ${skill}.`,
    ),
    asks: 'What do they have after this round?',
    blanks: round.after.flatMap((after) =>
      attributes.map((each) => ({ label: `${after.name}'s ${each}`, answer: after[each] })),
    ),
    working: roundSteps(round),
  };
}

export const practice: Topic = {
  label: 'Encounters',
  about: "Work out both characters' attributes after one round.",
  rule: `Each attribute's modifier is the difference between the two characters ÷ ${pointsPerModifier}, rounded down. The higher throw adds both modifiers and the lower subtracts them; a tie changes nothing. No value goes below 0.`,
  questions: (stream) => roundQuestions(stream).map(ask),
};
