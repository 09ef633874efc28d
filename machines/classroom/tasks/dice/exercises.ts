import type { Exercise } from '../../course.ts';
import type { rules } from './rules.ts';
import { dice } from './task.ts';

const ideas: Record<keyof typeof rules, string> = {
  runs: 'Read the line that Python names, and the one before it. Whatever a user types arrives as text, even if it looks like a number.',
  dice: 'A die with six sides can land on 1, on 6, and on every whole number between. Ask what the lowest and the highest numbers are that your throw can give.',
  'score shown': 'Throw once, keep the score in a variable, and print that variable.',
  'die shown':
    'The result should say how many sides the die had. The user has told you, so print what they chose.',
  repeats:
    'Only the lines inside a loop happen again. Choosing a die and throwing it must both happen every time round.',
  'other dice':
    'Test the choice before you throw. If it is not one of the three dice, say so and throw nothing.',
};

const { markScheme } = dice;

export const diceExercises: readonly Exercise[] = [
  {
    name: 'dice-faces',
    title: 'The face that never comes up',
    about: 'Find the bug in a dice roller.',
    markScheme,
    ideas,
  },
];
