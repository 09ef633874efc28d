import type { rules } from '../../../../machines/classroom/tasks/dice/rules.ts';
import { dice } from '../../../../machines/classroom/tasks/dice/task.ts';
import { type FirstSteps, withFirstSteps } from '../../runs/first-steps.ts';
import type { JudgedExercise } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { withBriefedOrder } from './briefed-order.ts';
import { diceScheme } from './scheme.ts';

type Rule = keyof typeof rules;

const ideas: Record<Rule, string> = {
  runs: 'Read the line that Python names, and the one before it. Whatever a user types arrives as text, even if it looks like a number.',
  dice: 'Ask which die is wanted, and pick a whole number at random for it. Check both ends: 1 must be possible, and so must the number of sides. Some of the ways to pick a number stop one short.',
  'score shown': 'Throw once, keep the score in a variable, and print that variable.',
  'die shown':
    'The result should say how many sides the die had. The user has told you, so print what they chose.',
  repeats:
    'Only the lines inside a loop happen again. Choosing a die and throwing it must both happen every time round. A loop stops only when its own test sees the new reply, so think what runs between the question and that test.',
  'other dice':
    'Test the choice before you throw. If it is not one of the three dice, say so and throw nothing.',
};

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
const markScheme = withFirstSteps({ ...diceScheme, rules: demands, judge }, firstSteps);

export const diceExercises: readonly JudgedExercise[] = [
  { name: 'dice-faces', title: 'The six that never comes', about: 'Find the bug in a throw.' },
  { name: 'dice-again', title: 'Stuck with one die', about: 'Find the bug in a loop.' },
  { name: 'dice-program', title: 'Write a dice roller', about: dice.about },
].map((each) => ({ ...each, markScheme, ideas }));
