import type { Marks, Rules } from '../../../machines/classroom/result.ts';
import { judgeWithDoubt } from './doubt.ts';
import { withEvidence } from './evidence/evidence.ts';
import type { Program, Runnable } from './program.ts';
import type { AskedValues } from './prompts/values.ts';
import { type Judgements, mapJudgements, marksFrom, unmarked } from './result.ts';

/** How the programs that answer one task are judged. */
export interface MarkScheme {
  /** The first rule is always `runs`. */
  readonly rules: Rules & { readonly runs: string };
  readonly values: AskedValues;
  /** Why no fail can be trusted, if the scheme's own answer relies on something that is imitated. */
  readonly doubt?: string | undefined;
  judge(program: Program): Judgements;
}

export function mark(scheme: MarkScheme, runnable: Runnable): Marks {
  const { rules, values } = scheme;
  const program = { ...runnable, values };
  const { refusal } = program.code;
  if (refusal) return unmarked(rules, refusal);
  const judgements = mapJudgements(judgeWithDoubt(scheme, program), (each) => withEvidence(program, each));
  return marksFrom(rules, judgements);
}
