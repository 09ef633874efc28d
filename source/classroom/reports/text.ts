import type { LooseEnds } from '../../../machines/classroom/hand-in.ts';
import type { MarkedClass } from '../../../machines/classroom/marked-class.ts';
import type { Check, Result } from '../../../machines/classroom/marking/result.ts';
import { at } from '../../../machines/lists.ts';
import { table } from '../../drawing/columns.ts';
import { printable } from '../../storage/file-error.ts';
import { caution, factsOf, looseEndLists, remarksOn, tallyOf, versionNote } from './summary.ts';

const longestTranscript = 30;
const indented = (lines: readonly string[]) => lines.map((line) => `  ${line}`.trimEnd());

/** A long transcript keeps its end, since that is where the fault shows. */
function transcriptLines(transcript: string): string[] {
  const lines = transcript.replaceAll('\t', '  ').split(/\r?\n/).map(printable);
  const kept = lines.length > longestTranscript ? ['[…]', ...lines.slice(-longestTranscript)] : lines;
  return kept.map((line) => `| ${line}`);
}

function remarkLines(check: Check): string[] {
  return [
    printable(`${check.verdict}, ${check.name}: ${check.slip || check.got}`),
    ...indented([
      ...table(factsOf(check).map((row) => row.map(printable))),
      ...transcriptLines(check.transcript),
    ]),
  ];
}

function detailLines(result: Result): string[] {
  const remarks = remarksOn(result);
  const rules = result.checks.map(({ name, verdict }) => `${name}: ${verdict}`).join(', ');
  return remarks.length === 0
    ? []
    : [printable(result.program), ...indented([rules, ...remarks.flatMap(remarkLines)]), ''];
}

export const looseEndLines = (looseEnds: LooseEnds) =>
  looseEndLists(looseEnds).flatMap(({ heading, items }) => [
    `${heading}:`,
    ...indented(items.map(printable)),
    '',
  ]);

/** The table of the whole class comes last, so that it is what stays on the screen. */
export function resultsText({ tasks, results, ...looseEnds }: MarkedClass, hasDetail: boolean): string[] {
  const task = at(tasks, 0);
  const versions = results.map(versionNote).filter(Boolean).map(printable);
  const rows = results.map(({ pupil, verdict, summary }) => [printable(pupil), verdict, printable(summary)]);
  return [
    ...(hasDetail ? results.flatMap(detailLines) : []),
    ...looseEndLines({ ...looseEnds, notes: [], missing: [] }),
    ...(versions.length > 0 ? [...versions, ''] : []),
    ...table(rows),
    '',
    ...looseEndLines({ ...looseEnds, unused: [] }),
    `${task.title}, ${tallyOf(results)}.`,
    caution,
  ];
}
