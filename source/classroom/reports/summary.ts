import type { LooseEnds } from '../../../machines/classroom/hand-in.ts';
import type { MarkedClass } from '../../../machines/classroom/marked-class.ts';
import { type Check, type Result, verdicts } from '../../../machines/classroom/result.ts';
import { counted } from '../../text/phrases.ts';

export const caution = "These verdicts help a teacher's judgement. They are not exam marks.";

/** Such as "30 programs: 21 pass, 7 fail, 2 unsure", and then ", and 3 not attempted" if any were not. */
export function tallyOf(results: readonly Result[]): string {
  const counts = verdicts.map(
    (verdict) => `${results.filter((each) => each.verdict === verdict).length} ${verdict}`,
  );
  const left = results.filter(({ verdict }) => verdict === 'not attempted').length;
  const tally = `${counted(results.length - left, 'program')}: ${counts.join(', ')}`;
  return left > 0 ? `${tally}, and ${left} not attempted` : tally;
}

export const rulesPassed = ({ checks }: Result) => checks.filter(({ verdict }) => verdict === 'pass').length;

/** A score is out of the rules that passed or failed, so that one which could not be judged costs the pupil nothing. */
export const rulesJudged = ({ checks }: Result) =>
  checks.filter(({ verdict }) => verdict !== 'unsure').length;

/** Such as "3 of 4 judged", or "6 of 7" if all were. It is empty if none was. */
export function scoreOf(result: Result): string {
  const judged = rulesJudged(result);
  return judged === 0
    ? ''
    : `${rulesPassed(result)} of ${judged}${judged < result.checks.length ? ' judged' : ''}`;
}

/** States each set of programs that are the same, once. */
export function sameLines({ results, tasks }: MarkedClass): string[] {
  const lines = results.flatMap(({ pupil, task, sameAs = [] }) => {
    const title = tasks.length > 1 ? `${tasks.find(({ name }) => name === task)?.title}: ` : '';
    return sameAs.length > 0
      ? `${title}${new Intl.ListFormat('en-GB').format([pupil, ...sameAs].sort())}.`
      : [];
  });
  return [...new Set(lines)];
}

export const sameHeading = 'The same program, apart from comments, spacing and the names of variables';

/** Such as "2 unused files, 1 note". It is empty if there are neither. */
export const countLooseEnds = ({ unused, notes }: LooseEnds) =>
  [
    unused.length > 0 && counted(unused.length, 'unused file'),
    notes.length > 0 && counted(notes.length, 'note'),
  ]
    .filter(Boolean)
    .join(', ');

/** The parts of a report that follow the results, each with its heading. Empty ones are left out. */
export const looseEndLists = ({ unused, notes, missing }: LooseEnds) =>
  [
    { heading: 'Not used', items: unused.map(({ path, reason }) => `${path}: ${reason}`) },
    { heading: 'Notes', items: notes },
    { heading: 'No work was found for', items: missing },
  ].filter(({ items }) => items.length > 0);

/** Says which version was marked, if there were others. */
export const versionNote = ({ program, passedOver }: Result) =>
  passedOver.length > 0 ? `Marked ${program}, and passed over ${passedOver.join(', ')}.` : '';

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
