import type { rules } from '../../../../machines/classroom/tasks/characters/rules.ts';
import { characters } from '../../../../machines/classroom/tasks/characters/task.ts';
import { type FirstSteps, withFirstSteps } from '../../runs/first-steps.ts';
import type { JudgedExercise } from '../../runs/mark.ts';
import { charactersScheme } from './scheme.ts';

type Rule = keyof typeof rules;

const ideas: Record<Rule, string> = {
  runs: 'Read the line that Python names, and the one before it. Only text can be joined to text or written to a file, so a number must be turned into text first.',
  dice: 'A variable keeps its number until you give it a new one. Each of the four values needs two new throws, so there are eight throws in all.',
  formula:
    'Divide first, drop whatever comes after the point, and then add the 10. Rounding down is not rounding to the nearest: 2.75 becomes 2. Python has a kind of division that does this for you.',
  'two characters':
    'Get one character working first: a name, a strength and a skill. Then have those lines run twice, in a loop or a function.',
  file: 'Each name and value must be written to a file, not only printed, and the file must be open for writing. Opening it that way empties it, so count how often yours is opened, and ask what is in it at that moment.',
};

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

const markScheme = withFirstSteps(charactersScheme, firstSteps);

export const characterExercises: readonly JudgedExercise[] = [
  { name: 'characters-formula', title: 'A little too strong', about: 'Find the bug in a sum.' },
  { name: 'characters-file', title: 'The character who vanished', about: 'Find the bug in saving a file.' },
  { name: 'characters-program', title: 'Write a character maker', about: characters.about },
].map((each) => ({ ...each, markScheme, ideas }));
