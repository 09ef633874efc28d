import { type Check, type Result, verdicts } from '../../../machines/classroom/marking/result.ts';
import { counted } from '../../text/phrases.ts';

export const caution = "These verdicts help a teacher's judgement. They are not exam marks.";

/** Such as "30 programs: 21 pass, 7 fail, 2 unsure". */
export function tallyOf(results: readonly Result[]): string {
  const counts = verdicts.map(
    (verdict) => `${results.filter((each) => each.verdict === verdict).length} ${verdict}`,
  );
  return `${counted(results.length, 'program')}: ${counts.join(', ')}`;
}

/** The rules that have something to say: each fail, and each `unsure` that has a reason of its own. */
export const remarksOn = ({ checks }: Result) =>
  checks.filter(
    ({ verdict, transcript }) => verdict === 'fail' || (verdict === 'unsure' && transcript !== ''),
  );

/** The labelled parts of a fail. */
export function factsOf(check: Check): (readonly [string, string])[] {
  const facts = [
    ['Case', check.case],
    ['Expected', check.expected],
    ['Got', check.got],
  ] as const;
  return facts.filter(([, text]) => check.verdict === 'fail' && text !== '');
}
