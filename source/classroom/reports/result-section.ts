import type { Check, Result } from '../../../machines/classroom/result.ts';
import { capitalised } from '../../../machines/names.ts';
import { type Html, html } from '../../text/markup.ts';
import { ruleBadge, ruleSummary } from './class-sections.ts';
import { labelled } from './document.ts';
import { listingOf } from './listing.ts';
import { screenOf } from './screens.ts';
import { factsOf, versionNote } from './summary.ts';
import { traceTable } from './trace-table.ts';

const folded = (label: string, content: Html) =>
  html`<details class="screen"><summary>${label}</summary>${content}</details>`;

/** Several rules often fail in one run, and its transcript is shown only under the first. */
function runOf(check: Check, remarks: readonly Check[]): Html | '' {
  const first = remarks.find(({ transcript }) => transcript === check.transcript) ?? check;
  if (check.transcript === '') return '';
  if (first === check) return screenOf(check);
  return html`<p class="quiet">The run is the one under ${capitalised(first.name)}.</p>`;
}

function remarkOf(check: Check, remarks: readonly Check[], main: string | undefined): Html {
  const { name, slip, got, file, line, trace } = check;
  const place = line === null ? '' : `${line}${file === main ? '' : ` of ${file}`}`;
  return html`<div class="remark"><p class="lead">${ruleBadge(check)} <b>${capitalised(name)}:</b> ${slip || got}</p>
${labelled([...factsOf(check), ['Line', place]])}${runOf(check, remarks)}
${trace.length > 0 ? folded('Trace table', traceTable(check, main)) : ''}</div>`;
}

/** What the teacher needs to check one verdict: each fault with its case, and the code with their lines marked. */
export function resultSection(result: Result): Html {
  const { code = [] } = result;
  if (result.verdict === 'not attempted')
    return html`<p class="quiet">No program for this task was found.</p>`;
  const remarks = result.checks.filter(({ judged, verdict }) => judged && verdict !== 'pass');
  const sample = result.checks.find(({ transcript }) => transcript !== '');
  const rest = html`<p>${result.summary}</p>${sample ? folded('One of its runs', html`<pre>${sample.transcript}</pre>`) : ''}`;
  const listings = code.map(listingOf).map(({ name, whole }) => {
    const lines = remarks.flatMap(({ file, line }) => (file === name && line !== null ? line : []));
    return html`<p class="caption">${name}</p>${whole(lines)}`;
  });
  return html`<p class="caption">${versionNote(result) || result.program}</p>
<p class="lead">${result.checks.map((check) => html`${ruleSummary(check)} `)}</p>
${remarks.length > 0 ? remarks.map((check) => remarkOf(check, remarks, code[0]?.name)) : rest}
${listings}`;
}
