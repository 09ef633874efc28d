import type { Marks, Rules } from '../../../machines/classroom/result.ts';
import { withDoubt } from './doubt.ts';
import { evidenceFor } from './evidence/evidence.ts';
import type { Program, Runnable } from './program.ts';
import type { AskedValues } from './prompts/values.ts';
import { type Judgements, marksFrom, unmarked, withSlip } from './result.ts';

/** How the programs that answer one task are judged. */
export interface MarkScheme {
  /** The first rule is always `runs`. */
  readonly rules: Rules & { readonly runs: string };
  readonly values: AskedValues;
  /** Why no fail can be trusted, if the scheme's own answer relies on something that is imitated. */
  readonly doubt?: string | undefined;
  judge(program: Program): Judgements;
}

/** A line is right or absent, so whatever the judge found, a blameless line is left out. */
function fairEvidenceFor(program: Program): ReturnType<typeof evidenceFor> {
  const evidenceOf = evidenceFor(program);
  return (run, clue) => {
    const evidence = evidenceOf(run, clue);
    const { file, line } = evidence;
    const isBlameless =
      file !== null && line !== null && program.isBlameless?.({ ...run.ending, file, line });
    return isBlameless ? { ...evidence, file: null, line: null } : evidence;
  };
}

/** A slip may be why a run made no sense, so a pupil whose verdict is `unsure` is told of it too. */
function withSlipIfUnsure({ code }: Runnable, judgements: Judgements): Judgements {
  const explained = Object.entries(judgements).map(([rule, each]) => {
    const [slip] = each?.verdict === 'unsure' ? code.slips() : [];
    return [rule, slip ? { ...each, got: withSlip(each?.got ?? '', slip) } : each];
  });
  return Object.fromEntries(explained);
}

export function mark({ rules, values, doubt, judge }: MarkScheme, runnable: Runnable): Marks {
  const program = { ...runnable, values };
  const { refusal } = program.code;
  if (refusal) return unmarked(rules, refusal);
  return marksFrom(
    rules,
    withSlipIfUnsure(program, withDoubt(program, judge(program), doubt)),
    fairEvidenceFor(program),
  );
}
