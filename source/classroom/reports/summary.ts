import type { LooseEnds } from '../../../machines/classroom/hand-in.ts';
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

/** A task at which no rule passed or failed has no score, so that it is not read as a score of 0. */
export const hasScore = ({ checks }: Result) => checks.some(({ verdict }) => verdict !== 'unsure');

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
