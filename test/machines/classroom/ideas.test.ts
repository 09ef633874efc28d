import { expect, it } from 'vitest';
import { noEvidence } from '../../../machines/classroom/result.ts';
import { ideaFor } from '../../../machines/classroom/workshop/lesson.ts';
import { marksFrom } from '../../../source/marker/runs/result.ts';

const lesson = { ideas: { runs: 'About a crash.', text: 'About text.' } };
const trace = [{ file: 'dice.py', line: 3, changed: {}, printed: '' }];

it.each([
  ['a crash', 'runs', { line: 3, trace }, 'About a crash.'],
  ['a broken rule', 'text', { trace }, 'About text.'],
  ['a program that cannot start', 'runs', { line: 3 }, 'Brackets and quotes'],
  ['an endless loop', 'runs', { slip: 'A loop never ends.', trace }, 'until its test is false'],
  ['an endless loop under another rule', 'text', { slip: 'A loop never ends.' }, 'until its test is false'],
  ['a program that was not followed', 'runs', { verdict: 'unsure' }, 'could not test your program'],
] as const)('gives %s an idea that fits it', (_, name, found, idea) => {
  const [check] = marksFrom({ [name]: '' }, { [name]: { verdict: 'fail' } }).checks;
  expect(check && ideaFor(lesson, { ...check, ...noEvidence, ...found })).toContain(idea);
});
