import type { MarkScheme } from '../../runs/mark.ts';
import { throwsIn } from '../../runs/prompts/steps.ts';
import { fail, type Judgements } from '../../runs/result.ts';
import { withFirstSteps } from '../ocr/unfinished.ts';
import { charactersScheme } from './judge.ts';

const firstSteps = {
  rule: 'two characters',
  questions: 1,
  asking: {
    expected: "A question that asks for a character's name",
    slip: "It does not ask for a character's name yet. Start with that question.",
  },
  throwing: {
    expected: 'A throw of a d12 and of a d4',
    slip: 'No dice are thrown yet. Next, throw a d12 and a d4 for the strength.',
  },
};

/** The brief asks for one character's values before it asks for a second character or a file. */
function withValuesFirst(judgements: Judgements): Judgements {
  const { runs, dice, formula, file } = judgements;
  const run = file?.verdict === 'fail' && runs?.verdict === 'pass' ? file.run : undefined;
  if (!run || run.files.length > 0 || dice || formula?.verdict === 'fail') return judgements;
  if (formula && throwsIn(run.steps).length >= 4) return judgements;
  const slip =
    'It does not show both a strength and a skill yet. Work them out, and print them with the name.';
  return { ...judgements, formula: fail('A value is missing', slip, run) };
}

export const charactersExerciseScheme: MarkScheme = {
  ...charactersScheme,
  judge: (program) => withFirstSteps(program, withValuesFirst(charactersScheme.judge(program)), firstSteps),
};
