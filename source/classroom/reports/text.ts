import type { LooseEnds } from '../../../machines/classroom/hand-in.ts';
import { type MarkedClass, pupilsOf, resultsAt } from '../../../machines/classroom/marked-class.ts';
import type { Check, ComparedRow, Result, TraceRow } from '../../../machines/classroom/result.ts';
import { at } from '../../../machines/lists.ts';
import { table } from '../../drawing/columns.ts';
import { printable } from '../../storage/file-error.ts';
import { gridKey, isCourse, signOf, unitsOf } from './grid.ts';
import {
  caution,
  decisionOn,
  factsOf,
  looseEndLists,
  needsLook,
  reasonOf,
  remarksOn,
  sameHeading,
  sameLines,
  scoreOf,
  tallyOf,
  verdictOf,
  versionNote,
} from './summary.ts';

const longestTranscript = 30;
const widestCell = 32;
const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`.trimEnd());
const printableTable = (rows: readonly (readonly string[])[], align?: string) =>
  table(
    rows.map((row) => row.map(printable)),
    align,
  );

/** A long transcript keeps its end, since that is where the fault shows. */
function transcriptLines(transcript: string): string[] {
  const lines = transcript.replaceAll('\t', '  ').split(/\r?\n/).map(printable);
  const kept = lines.length > longestTranscript ? ['[…]', ...lines.slice(-longestTranscript)] : lines;
  return transcript === '' ? [] : kept.map((line) => `| ${line}`);
}

/** Two cells of a trace must fit across a terminal, and the transcript has all that was printed. */
function cut(text: string): string {
  const letters = [...text.trim().replace(/\s+/g, ' ')];
  return (letters.length > widestCell ? [...letters.slice(0, widestCell - 1), '…'] : letters).join('');
}

const comparisonRows = (rows: readonly ComparedRow[]) =>
  printableTable([
    ['', 'A right program', 'This program'],
    ...rows.map(({ answer, program, differs }) => [differs ? '>' : '', cut(answer), cut(program)]),
  ]);

/** The changes share one column, since a column for each variable would not fit. Many of them take a row each. */
function traceLines({ trace, file, line }: Check): string[] {
  const hasSeveralFiles = new Set(trace.map((row) => row.file)).size > 1;
  function rowsOf(row: TraceRow): string[][] {
    const changes = Object.entries(row.changed).map(([name, value]) => `${name} = ${value}`);
    const together = changes.join(', ');
    const [first = '', ...rest] = together.length <= widestCell ? [together] : changes.map(cut);
    const mark = row.file === file && row.line === line ? '>' : '';
    const place = hasSeveralFiles ? `${row.file} ${row.line}` : `${row.line}`;
    return [[mark, place, first, cut(row.printed)], ...rest.map((change) => ['', '', change])];
  }
  const headings = ['', 'Line', 'Changed', 'Printed'];
  return trace.length === 0 ? [] : printableTable([headings, ...trace.flatMap(rowsOf)], 'lr');
}

function remarkLines(check: Check, index: number, all: readonly Check[]): string[] {
  const { file, line, transcript, comparison } = check;
  const place = line === null ? [] : [['Where', `${file}, line ${line}`]];
  const isRepeat = all.slice(0, index).some((each) => each.transcript === transcript);
  return [
    printable(`${check.verdict}, ${check.name}: ${check.slip || check.got}`),
    ...indented([
      ...printableTable([...place, ...factsOf(check)]),
      ...(isRepeat ? [] : comparison ? comparisonRows(comparison) : transcriptLines(transcript)),
      ...traceLines(check),
    ]),
  ];
}

function detailLines(result: Result, heading: string): string[] {
  const remarks = remarksOn(result);
  const rules = result.checks.map(
    ({ name, verdict, judged }) => `${name}: ${judged ? verdict : 'not judged'}`,
  );
  return remarks.length === 0
    ? []
    : [printable(heading), ...indented([rules.join(', '), ...remarks.flatMap(remarkLines)]), ''];
}

export const looseEndLines = (looseEnds: LooseEnds) =>
  looseEndLists(looseEnds).flatMap(({ heading, items }) => [
    `${heading}:`,
    ...indented(items.map(printable)),
    '',
  ]);

/** A course has too many exercises for words, so each has a sign, and a space parts its units. */
function gridLines({ tasks, results }: MarkedClass): string[] {
  const units = unitsOf(tasks);
  const rows = pupilsOf({ results }).map(({ pupil, results: own }) => [
    printable(pupil),
    ...units.map((unit) => unit.map((nth) => signOf(at(own, nth))).join('')),
  ]);
  return [...table([['Unit', ...units.map((_, nth) => nth + 1)], ...rows], '', 1), gridKey];
}

/** With several tasks there is no room for the reasons beside the verdicts, so they are listed first. */
function markbookLines(marked: MarkedClass): string[] {
  const { tasks, results } = marked;
  const reasons = results
    .filter(needsLook)
    .map((result) => [result.pupil, result.task, verdictOf(result), reasonOf(result)]);
  const cellOf = (result: Result) =>
    verdictOf(result) === 'fail' ? `fail, ${scoreOf(result)}` : verdictOf(result);
  const rows = pupilsOf({ results }).map(({ pupil, results: own }) => [pupil, ...own.map(cellOf)]);
  return [
    ...(reasons.length > 0 ? [...printableTable(reasons), ''] : []),
    ...(isCourse(tasks)
      ? gridLines(marked)
      : printableTable([['', ...tasks.map(({ title }) => title)], ...rows])),
  ];
}

/** The table of the whole class comes last, so that it is what stays on the screen. */
export function resultsText(marked: MarkedClass, hasDetail: boolean): string[] {
  const { tasks, results } = marked;
  const isOneTask = tasks.length === 1;
  const headingOf = ({ program, task }: Result) => (isOneTask ? program : `${program} (${task})`);
  const same = sameLines(marked);
  const versions = results.map(versionNote).filter(Boolean).map(printable);
  const decided = results.flatMap((each) =>
    each.decision ? printable(`${each.pupil}, ${each.task}: ${decisionOn(each)}`) : [],
  );
  return [
    ...(hasDetail
      ? results.filter(needsLook).flatMap((result) => detailLines(result, headingOf(result)))
      : []),
    ...looseEndLines({ ...marked, notes: [], missing: [] }),
    ...(versions.length > 0 ? [...versions, ''] : []),
    ...(decided.length > 0 ? [...decided, ''] : []),
    ...(isOneTask
      ? printableTable(results.map((result) => [result.pupil, verdictOf(result), result.summary]))
      : markbookLines(marked)),
    '',
    ...(same.length > 0 ? [`${sameHeading}:`, ...indented(same.map(printable)), ''] : []),
    ...looseEndLines({ ...marked, unused: [] }),
    ...(isCourse(tasks)
      ? [`The course, ${tallyOf(results)}.`]
      : tasks.map((task) => `${task.title}, ${tallyOf(resultsAt(marked, task))}.`)),
    caution,
  ];
}
