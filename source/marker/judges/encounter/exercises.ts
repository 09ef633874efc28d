import type { MarkScheme } from '../../runs/mark.ts';
import type { Program } from '../../runs/program.ts';
import { askedIn, type Run, stepsAfter, textOf, throwsIn } from '../../runs/prompts/steps.ts';
import { numbersIn } from '../../runs/reading.ts';
import { fail, type Judgements, mapJudgements } from '../../runs/result.ts';
import { withFirstSteps } from '../ocr/unfinished.ts';
import { encounterScheme } from './judge.ts';

const firstSteps = {
  rule: 'strength',
  questions: 4,
  asking: {
    expected: "Questions that ask for each character's strength and skill",
    slip: 'It does not ask for the strengths and skills yet. Start with those four questions.',
  },
  throwing: {
    expected: 'A throw of a 6-sided die for each character',
    slip: 'No dice are thrown yet. Work out the two modifiers, and then throw a die for each character.',
  },
};

/** A few of the task's hints end with the code that fixes the slip, which here is the pupil's to find. */
const withoutCode = (slip: string) => slip.replace(/(?:: the \w+ needs (?:abs|<=)|\. Use abs).*/, '.');

/** Whether it ends with no number after the throws that could be a strength. The winner's would be above any face. */
function stopsAtThrows({ steps, ending }: Run): boolean {
  const isAboveFaces = (number: number) => number > 6;
  const typed = askedIn(steps).flatMap(({ reply = '' }) => numbersIn(reply));
  const shown = numbersIn(textOf(stepsAfter(steps, throwsIn(steps)[0])));
  return (
    ending.type === 'finished' && typed.length === 4 && typed.every(isAboveFaces) && !shown.some(isAboveFaces)
  );
}

/** The task allows for a program that shows only the changes, but the brief asks for the new values. */
function withValuesDemanded(judgements: Judgements): Judgements {
  const { strength, tie } = judgements;
  if (strength?.verdict === 'pass' && tie?.verdict !== 'fail' && tie?.run && stopsAtThrows(tie.run)) {
    const slip = 'After a tie the values are not shown. They should be, although they have not changed.';
    const words = { expected: "Both characters' values are shown", got: 'No values', slip };
    return { ...judgements, tie: { ...tie, verdict: 'fail', ...words } };
  }
  if (strength?.verdict !== 'unsure' || !strength.run || !stopsAtThrows(strength.run)) return judgements;
  const slip =
    "The new values are not shown yet. After the throws, print each character's strength and skill.";
  return { ...judgements, strength: fail('No new values', slip, strength.run) };
}

function judge(program: Program): Judgements {
  const judged = withFirstSteps(program, withValuesDemanded(encounterScheme.judge(program)), firstSteps);
  return mapJudgements(judged, (each) => ({ ...each, slip: withoutCode(each.slip ?? '') }));
}

export const encounterExerciseScheme: MarkScheme = { ...encounterScheme, judge };
