import type { MarkedClass } from '../../../machines/classroom/marked-class.ts';
import { at } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import { csvSheet } from '../../text/markup.ts';
import { remarksOn } from './summary.ts';

/** A row for each pupil and a column for each rule, and then the case that decided the verdict. */
export function resultsSpreadsheet({ tasks, results, missing }: MarkedClass): string {
  const task = at(tasks, 0);
  const ruleNames = Object.keys(task.markScheme.rules).map(capitalised);
  const rows = results.map((result) => {
    const { pupil, program, verdict, checks, summary } = result;
    const remark = remarksOn(result).find((each) => each.verdict === verdict);
    const details = remark ? [remark.case, remark.expected, remark.got, remark.transcript] : ['', '', '', ''];
    return [pupil, program, verdict, ...checks.map((check) => check.verdict), summary, ...details];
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
  ];
  const absent = missing.map((name) => headings.map((_, column) => [name, '', 'missing'][column] ?? ''));
  return csvSheet([headings, ...rows, ...absent]);
}
