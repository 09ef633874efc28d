import { judgeRuns } from './broken-runs.ts';
import { idleLine } from './evidence/tests.ts';
import type { MarkScheme } from './mark.ts';
import type { Program } from './program.ts';
import { askedIn, type Run } from './prompts/steps.ts';
import type { Judgements } from './result.ts';

/** What to tell a pupil whose program has not got as far as some step, and under which rule. */
interface FirstStep<Rule extends string> {
  readonly rule: Rule;
  readonly expected: string;
  readonly slip: string;
}

export interface FirstSteps<Rule extends string = string> {
  readonly asking: FirstStep<Rule>;
  readonly throwing: FirstStep<Rule>;
}

function firstMissing({ asking, throwing }: FirstSteps, { code }: Program, { steps, ending }: Run) {
  if (ending.type === 'finished' && askedIn(steps).length === 0) return { ...asking, got: 'No question' };
  const isWhole = ending.type === 'finished' || ending.type === 'stopped';
  return isWhole && !code.has('uses chance') ? { ...throwing, got: 'No throw' } : undefined;
}

/**
 * In an exam task, a program that asks or throws nothing is `unsure`, since it may be other work. In an exercise
 * it is an answer that has only been begun, so it fails, and is told its next step.
 */
export function withFirstSteps(scheme: MarkScheme, steps: FirstSteps): MarkScheme {
  function judge(program: Program): Judgements {
    const judgements = scheme.judge(program);
    const { runs } = judgements;
    if (runs?.verdict !== 'unsure' || !runs.run) return judgements;
    const missing = firstMissing(steps, program, runs.run);
    if (!missing) return judgements;
    const { rule, ...words } = missing;
    return {
      runs: judgeRuns(program, [runs.run]),
      [rule]: { verdict: 'fail', ...words, clue: idleLine, run: runs.run },
    };
  }
  return { ...scheme, judge };
}
