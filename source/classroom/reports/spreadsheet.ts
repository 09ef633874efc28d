import { type MarkedClass, pupilsOf } from '../../../machines/classroom/marked-class.ts';
import { type Result, standingOf } from '../../../machines/classroom/result.ts';
import type { MarkedTask } from '../../../machines/classroom/task.ts';
import { at, sum } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import { type CsvValue, csvSheet } from '../../text/markup.ts';
import { decisionOn, needsLook, reasonOf, remarksOn, rulesJudged, rulesPassed } from './summary.ts';

type Rows = (readonly CsvValue[])[];

/** A row for each pupil and a column for each rule, and then the case that decided the verdict. */
function oneTask({ rules }: MarkedTask, { results, missing }: MarkedClass): Rows {
  const ruleNames = Object.keys(rules).map(capitalised);
  const rows = results.map((result) => {
    const { pupil, program, verdict, checks, summary } = result;
    const remark = remarksOn(result).find((each) => each.verdict === verdict);
    const details = remark ? [remark.case, remark.expected, remark.got, remark.transcript] : ['', '', '', ''];
    const ruleVerdicts = ruleNames.map((_, nth) => checks[nth]?.verdict ?? '');
    return [pupil, program, standingOf(result), ...ruleVerdicts, summary, ...details, decisionOn(result)];
  });
  const headings = [
    'Pupil',
    'Program',
    'Verdict',
    ...ruleNames,
    'Summary',
    'Case',
    'Expected',
    'Got',
    'Transcript',
    'Teacher',
  ];
  const absent = missing.map((name) => headings.map((_, column) => [name, '', 'missing'][column] ?? ''));
  return [headings, ...rows, ...absent];
}

const ruleCount = ({ rules }: MarkedTask) => Object.keys(rules).length;

const isPartlyJudged = (result: Result) => rulesJudged(result) < result.checks.length;

/** A score out of all the rules is given only if all were judged. The last two columns count those that were. */
const scoreOf = (result: Result) =>
  isPartlyJudged(result) || result.checks.length === 0 ? '' : rulesPassed(result);

/** The number of rules is in the heading, because a spreadsheet would turn "5/6" into a date. */
function markbook({ tasks, handIns, results, missing }: MarkedClass): Rows {
  const headings = [
    'Pupil',
    ...tasks.flatMap((task) => [
      `${task.title}: verdict`,
      `${task.title}: rules passed (of ${ruleCount(task)})`,
    ]),
    `Rules passed (of ${sum(tasks.map(ruleCount))})`,
    ...tasks.map(({ title }) => `${title}: what to look at`),
    'Work',
    'Rules passed, of those judged',
    'Rules judged',
    'Teacher',
  ];
  const rows = pupilsOf({ results }).map(({ pupil, pupilNumber, results: own }) => [
    pupil,
    ...own.flatMap((result) => [standingOf(result), scoreOf(result)]),
    own.some(isPartlyJudged) || own.every((result) => scoreOf(result) === '')
      ? ''
      : sum(own.map(rulesPassed)),
    ...own.map((result) => (needsLook(result) ? reasonOf(result) : '')),
    at(handIns, pupilNumber - 1).path,
    sum(own.map(rulesPassed)),
    sum(own.map(rulesJudged)),
    own
      .flatMap((result, nth) => (result.decision ? `${at(tasks, nth).title}: ${decisionOn(result)}` : []))
      .join('\n'),
  ]);
  const absent = missing.map((name) => [name, ...tasks.flatMap(() => ['missing', ''])]);
  return [headings, ...rows, ...absent.map((row) => headings.map((_, column) => row[column] ?? ''))];
}

/** A cell of many lines makes its row too tall to read, and breaks the import of many a school's markbook. */
const onOneLine = (value: CsvValue) =>
  typeof value === 'number'
    ? value
    : value
        .split(/[\r\n]+/)
        .filter(Boolean)
        .join(' | ');

export function resultsSpreadsheet(marked: MarkedClass): string {
  const rows = marked.tasks.length === 1 ? oneTask(at(marked.tasks, 0), marked) : markbook(marked);
  return csvSheet(rows.map((row) => row.map(onOneLine)));
}
