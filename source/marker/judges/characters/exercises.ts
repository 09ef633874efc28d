import type { rules } from '../../../../machines/classroom/tasks/characters/rules.ts';
import { type FirstSteps, withFirstSteps } from '../../runs/first-steps.ts';
import { charactersScheme } from './scheme.ts';

type Rule = keyof typeof rules;

const firstSteps: FirstSteps<Rule> = {
  asking: {
    rule: 'two characters',
    expected: "A question that asks for a character's name",
    slip: "It does not ask for a character's name yet. Start with that question.",
  },
  throwing: {
    rule: 'dice',
    expected: 'A throw of a d12 and of a d4',
    slip: 'No dice are thrown yet. Next, throw a d12 and a d4 for the strength.',
  },
};

export const charactersExerciseScheme = withFirstSteps(charactersScheme, firstSteps);
