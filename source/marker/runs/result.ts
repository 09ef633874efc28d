import {
  type Check,
  type Marks,
  noEvidence,
  type Rules,
  worstOf,
} from '../../../machines/classroom/result.ts';
import type { Clue } from './evidence/lines.ts';
import type { Run } from './prompts/steps.ts';
import { transcriptOf } from './transcript.ts';

/** A judge's decision on one rule. `marksFrom` fills in the rest of the check. */
export interface Judgement extends Partial<Check> {
  readonly verdict: Check['verdict'];
  /** The run that shows it. A fail's run is replayed for its trace. */
  readonly run?: Run | undefined;
  /** How to find the line at fault in that run. A crash needs none. */
  readonly clue?: Clue | undefined;
}
export type Judgements<Rule extends string = string> = Partial<Record<Rule, Judgement>>;

export const pass = (got: string, run?: Run): Judgement => ({ verdict: 'pass', got, run });
export function fail(got: string, slip: string, run: Run, details?: Partial<Judgement>): Judgement {
  return { verdict: 'fail', got, slip, run, ...details };
}
export const unsure = (got: string, run?: Run): Judgement => ({ verdict: 'unsure', got, run });

export const mapJudgements = (
  judgements: Judgements,
  change: (each: Judgement, rule: string) => Judgement,
): Judgements =>
  Object.fromEntries(Object.entries(judgements).map(([rule, each]) => [rule, each && change(each, rule)]));

/** Like `worstOf`, but a case that could not be judged leaves the rule without a pass. */
export function overEveryCase(cases: readonly (Judgement | undefined)[]): Judgement | undefined {
  const worst = worstOf(cases);
  return worst?.verdict === 'pass' && cases.includes(undefined) ? undefined : worst;
}

/** A rule that the judge left out is `unsure`, so that no rule passes without being tested. */
export function marksFrom(rules: Rules, judgements: Judgements): Marks {
  const checks = Object.entries(rules).map(([name, expected]): Check => {
    const { run, clue, ...judgement } = judgements[name] ?? unsure('This could not be tested yet.');
    const judged = judgements[name] !== undefined;
    const words = { case: '', expected, got: '', transcript: run ? transcriptOf(run) : '' };
    return { name, judged, ...words, ...noEvidence, slip: '', ...judgement };
  });
  const deciding = worstOf(checks.filter(({ judged }) => judged));
  if (deciding && deciding.verdict !== 'pass')
    return { verdict: deciding.verdict, summary: deciding.slip || deciding.got, checks };
  return checks.every(({ verdict }) => verdict === 'pass')
    ? { verdict: 'pass', summary: 'Every rule holds.', checks }
    : { verdict: 'unsure', summary: 'Some rules could not be judged.', checks };
}

/** The marks of a program that could not be run at all. */
export const unmarked = (rules: Rules, reason: string) => marksFrom(rules, { runs: unsure(reason) });
