import type { rules } from '../../../../machines/classroom/tasks/dice/rules.ts';
import { type FirstSteps, withFirstSteps } from '../../runs/first-steps.ts';
import type { Program } from '../../runs/program.ts';
import { withBriefedOrder } from './briefed-order.ts';
import { diceScheme } from './scheme.ts';

type Rule = keyof typeof rules;

const firstSteps: FirstSteps<Rule> = {
  asking: {
    rule: 'dice',
    expected: 'A question that asks for 4, 6 or 12 sides',
    slip: 'It does not ask which die to throw yet. Start with that question.',
  },
  throwing: {
    rule: 'dice',
    expected: 'A throw of the chosen die',
    slip: 'No die is thrown yet. Next, pick a random number for the score.',
  },
};

const judge = (program: Program) => withBriefedOrder(program, diceScheme.judge(program));
const demands = {
  ...diceScheme.rules,
  repeats: 'The user can choose a die and throw again, until they say n',
};
export const diceExerciseScheme = withFirstSteps({ ...diceScheme, rules: demands, judge }, firstSteps);
