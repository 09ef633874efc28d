import { attributeFrom, baseAttribute } from '../../../characters/rules.ts';
import { attributeSteps } from '../../../characters/steps.ts';
import type { PracticeQuestion, Topic } from '../../questions/practice.ts';
import type { AttributeExample } from './cases.ts';
import { attributeQuestions } from './questions.ts';

const ask = ({ d12, d4 }: AttributeExample): PracticeQuestion => ({
  dice: [
    { sides: 12, face: d12, label: 'd12' },
    { sides: 4, face: d4, label: 'd4' },
  ],
  position: [],
  asks: 'What attribute do these throws make?',
  blanks: [{ label: 'Attribute', answer: attributeFrom(d12, d4) }],
  working: [`${attributeSteps(d12, d4)}.`],
});

export const practice: Topic = {
  label: 'Attributes',
  about: 'Work out a strength or a skill from a d12 and a d4.',
  rule: `Divide the d12 by the d4, round down, and add the result to ${baseAttribute}.`,
  questions: (stream) => attributeQuestions(stream).map(ask),
};
