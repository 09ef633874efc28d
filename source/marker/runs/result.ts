import {
  type Check,
  type Marks,
  noEvidence,
  type Rules,
  worstOf,
} from '../../../machines/classroom/result.ts';
import type { Slip } from './code.ts';
import type { Findings } from './evidence/evidence.ts';
import type { Clue } from './evidence/lines.ts';
import type { Run } from './prompts/steps.ts';
import { transcriptOf } from './transcript.ts';

/** A judge's decision on one rule. `marksFrom` fills in the rest of the check. */
export interface Judgement
  extends Pick<Check, 'verdict'>,
    Partial<Pick<Check, 'case' | 'expected' | 'got' | 'slip' | 'transcript' | 'comparison'>> {
  /** The run that shows it. A fail's run is replayed for its trace. */
  readonly run?: Run | undefined;
  /** How to find the line at fault in that run. A crash needs none. */
  readonly clue?: Clue | undefined;
}
export type Judgements<Rule extends string = string> = Partial<Record<Rule, Judgement>>;

export const unsure = (got: string, run?: Run): Judgement => ({ verdict: 'unsure', got, run });

/** Like `worstOf`, but a case that could not be judged leaves the rule without a pass. */
export function overEveryCase(cases: readonly (Judgement | undefined)[]): Judgement | undefined {
  const worst = worstOf(cases);
  return worst?.verdict === 'pass' && cases.includes(undefined) ? undefined : worst;
}

export const withSlip = (words: string, { place, sentence }: Slip) =>
  words.includes(sentence) ? words : `${words} Look at line ${place.line}: ${sentence}.`.trim();

/** A hint goes on to explain a slip in the code. If a crash is marked at another line, the hint says so. */
function withCause(
  slip: string,
  run: Run | undefined,
  line: number | null,
  likely: Slip | undefined,
): string {
  if (likely) return withSlip(slip, likely);
  const crashLine = run?.ending.type === 'crash' ? run.ending.line : undefined;
  const namesOtherLine = line !== null && line !== crashLine && slip.includes(`line ${crashLine}:`);
  return namesOtherLine ? `${slip} The cause seems to be at line ${line}.` : slip;
}

/** A rule that the judge left out is `unsure`, so that no rule passes without being tested. */
export function marksFrom(
  rules: Rules,
  judgements: Judgements,
  evidenceOf = (_run: Run, _clue?: Clue): Findings => noEvidence,
): Marks {
  const checks = Object.entries(rules).map(([name, demand]): Check => {
    const { run, clue, ...judgement } = judgements[name] ?? unsure('This could not be tested yet.');
    const judged = judgements[name] !== undefined;
    const { likely, ...evidence }: Findings =
      run && judgement.verdict === 'fail' ? evidenceOf(run, clue) : noEvidence;
    return {
      name,
      judged,
      case: '',
      expected: demand,
      got: '',
      transcript: run ? transcriptOf(run) : '',
      ...evidence,
      ...judgement,
      slip: withCause(judgement.slip ?? '', run, evidence.line, likely),
    };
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
