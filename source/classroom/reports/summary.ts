import type { LooseEnds } from '../../../machines/classroom/hand-in.ts';
import type { MarkedClass } from '../../../machines/classroom/marked-class.ts';
import {
  type Check,
  type Result,
  standingOf,
  teachersVerdict,
  verdicts,
} from '../../../machines/classroom/result.ts';
import { countOf } from '../../../machines/lists.ts';
import { counted } from '../../text/phrases.ts';

export const caution = "These verdicts help a teacher's judgement. They are not exam marks.";

/** Such as "30 programs: 21 pass, 7 fail, 2 unsure", and then ", and 3 not attempted" if any were not. */
export function tallyOf(results: readonly Result[]): string {
  const counts = verdicts.map(
    (verdict) => `${results.filter((each) => standingOf(each) === verdict).length} ${verdict}`,
  );
  const left = results.filter((each) => standingOf(each) === 'not attempted').length;
  const tally = `${counted(results.length - left, 'program')}: ${counts.join(', ')}`;
  return left > 0 ? `${tally}, and ${left} not attempted` : tally;
}

/** Such as "pass", or "pass (teacher)" if the teacher said so. */
export const verdictOf = (result: Result) =>
  `${standingOf(result)}${teachersVerdict(result) ? ' (teacher)' : result.decision?.isLapsed ? ' (lapsed)' : ''}`;

/** The teacher's word in full. It is empty if there is none. */
export function decisionOn({ decision, verdict: markers }: Result): string {
  if (!decision) return '';
  const { verdict, comment, isLapsed } = decision;
  const words = isLapsed
    ? [
        'Lapsed, as the program has changed.',
        verdict && `The verdict on the earlier one was ${verdict}.`,
        comment && `The comment on it was "${comment}"`,
      ]
    : [
        verdict && `Teacher's verdict: ${verdict} (the marker said ${markers}).`,
        comment && `Teacher's comment: "${comment}"`,
      ];
  return words.filter(Boolean).join(' ');
}

/** The reason for the verdict that counts. */
export const reasonOf = (result: Result) => (teachersVerdict(result) ? decisionOn(result) : result.summary);

export const needsLook = (result: Result) => ['fail', 'unsure'].includes(standingOf(result));

/** Every rule counts as passed in a program that the teacher has passed. A teacher's fail settles the rules that were in doubt. */
const ruleVerdicts = (result: Result) =>
  result.checks.map(({ verdict, judged }) => {
    const decided = teachersVerdict(result);
    return decided === 'pass' || (decided && judged && verdict === 'unsure') ? decided : verdict;
  });

export const rulesPassed = (result: Result) => countOf(ruleVerdicts(result), 'pass');

/** A score is out of the rules that passed or failed, so that one which could not be judged costs the pupil nothing. */
export const rulesJudged = (result: Result) => result.checks.length - countOf(ruleVerdicts(result), 'unsure');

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
