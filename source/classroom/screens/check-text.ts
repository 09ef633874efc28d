import type { Check, ComparedRow } from '../../../machines/classroom/result.ts';
import type { TextFile } from '../../../machines/classroom/source.ts';
import { capitalised } from '../../../machines/names.ts';
import { printableLines } from '../../components/code-view.tsx';
import { changesIn } from '../../components/trace-table.tsx';
import { padEnd, sideBySide } from '../../drawing/columns.ts';
import { wrap } from '../../drawing/fit.ts';
import { paint } from '../../drawing/paint.ts';
import { printable } from '../../storage/file-error.ts';

export const inOneLine = (text: string) =>
  text
    .trim()
    .split(/\s*\n\s*/)
    .map(printable)
    .join(' ');

export const titleOf = ({ name, verdict }: Check) => `${capitalised(name)}: ${verdict}`;

/** The one thing to say about a check. */
export const hintOf = (check: Check) => inOneLine(check.slip || check.got || check.expected);

/** The facts of the case, without the one that the hint has already given. */
const factsOf = (check: Check) =>
  [
    { label: 'Case', text: check.case },
    { label: 'Expected', text: check.expected },
    { label: 'Got', text: check.got },
  ]
    .map(({ label, text }) => ({ label, text: inOneLine(text) }))
    .filter(({ text }) => text !== '' && text !== hintOf(check));

const labelWidth = 'Expected'.length;

export const factLines = (check: Check, width: number) =>
  factsOf(check).flatMap(({ label, text }) =>
    sideBySide([[paint.faint(label.padEnd(labelWidth))], wrap(text, width - labelWidth - 2)], 2),
  );

/** Each screen has half the width, and the row of the first difference has a mark in the margin. */
export function comparisonLines(rows: readonly ComparedRow[], width: number): string[] {
  const half = Math.floor((width - 5) / 2);
  const cell = (text: string) =>
    wrap(printable(text.replaceAll('\t', '  ')), half).map((line) => padEnd(line, half));
  const row = (mark: string, answer: string, program: string) =>
    sideBySide([[mark], cell(answer), [paint.faint('│')], cell(program)], 1);
  return [
    ...row(' ', 'A right program', 'This program').map((line) => paint.faint(line)),
    ...rows.flatMap(({ answer, program, differs }) =>
      differs ? row('❯', answer, program).map((line) => paint.alarm(line)) : row(' ', answer, program),
    ),
  ];
}

export const transcriptLines = ({ transcript, comparison }: Check, width: number) =>
  comparison
    ? comparisonLines(comparison, width)
    : (transcript ? printableLines(transcript) : [])
        .flatMap((line) => wrap(line, width - 2))
        .map((line) => `${paint.faint('│')} ${line}`);

export const spokenScreen = ({ transcript, comparison = [] }: Check) => [
  ...printableLines(transcript),
  ...(comparison.length > 0 ? ['A right program shows:'] : []),
  ...comparison.map(
    ({ answer, differs }) => `${differs ? 'The first difference is here: ' : ''}${printable(answer)}`,
  ),
];

export function caseLines(check: Check, width: number): string[] {
  const quoted = transcriptLines(check, width);
  return [...factLines(check, width), ...(quoted.length > 0 ? [paint.faint('Transcript'), ...quoted] : [])];
}

export const spokenCase = (check: Check) => [
  ...factsOf(check).map(({ label, text }) => `${label}: ${text}`),
  ...(check.transcript ? ['Transcript:', ...spokenScreen(check)] : []),
];

export const spokenTrace = ({ trace }: Check) =>
  trace.map((row) => {
    const printed = row.printed.trim() ? [`prints ${inOneLine(row.printed)}`] : [];
    return `Line ${row.line}: ${[...changesIn(row), ...printed].join(', ') || 'nothing changes'}.`;
  });

export const spokenCode = ({ text }: TextFile) =>
  printableLines(text).map((line, index) => `Line ${index + 1}: ${line}`);
