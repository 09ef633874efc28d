import type { Check } from '../../../machines/classroom/result.ts';
import type { TextFile } from '../../../machines/classroom/source.ts';
import { capitalised } from '../../../machines/names.ts';
import { printableLines } from '../../components/code-view.tsx';
import { changesIn } from '../../components/trace-table.tsx';
import { sideBySide } from '../../drawing/columns.ts';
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

export const transcriptLines = ({ transcript }: Check, width: number) =>
  (transcript ? printableLines(transcript) : [])
    .flatMap((line) => wrap(line, width - 2))
    .map((line) => `${paint.faint('│')} ${line}`);

export function caseLines(check: Check, width: number): string[] {
  const quoted = transcriptLines(check, width);
  return [...factLines(check, width), ...(quoted.length > 0 ? [paint.faint('Transcript'), ...quoted] : [])];
}

export const spokenCase = (check: Check) => [
  ...factsOf(check).map(({ label, text }) => `${label}: ${text}`),
  ...(check.transcript ? ['Transcript:', ...printableLines(check.transcript)] : []),
];

export const spokenTrace = ({ trace }: Check) =>
  trace.map((row) => {
    const printed = row.printed.trim() ? [`prints ${inOneLine(row.printed)}`] : [];
    return `Line ${row.line}: ${[...changesIn(row), ...printed].join(', ') || 'nothing changes'}.`;
  });

export const spokenCode = ({ text }: TextFile) =>
  printableLines(text).map((line, index) => `Line ${index + 1}: ${line}`);
