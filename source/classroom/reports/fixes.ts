import type { Check } from '../../../machines/classroom/result.ts';
import { type Html, html } from '../../text/markup.ts';
import { labelled } from './document.ts';
import type { Listing } from './listing.ts';
import { screenOf } from './screens.ts';
import { traceTable } from './trace-table.ts';

const mostReplies = 30;
const mostThrows = 24;

/** A menu may come before the question, and only its end is needed to know the place. */
function endOf(prompt: string): string {
  const characters = [...(prompt.trim().split('\n').at(-1) ?? '')];
  return `${characters.length > 120 ? '…' : ''}${characters.slice(-120).join('')}`;
}

function repliesOf({ typed }: Check): Html | '' {
  if (typed.length === 0) return '';
  const rows = typed
    .slice(0, mostReplies)
    .map(
      ({ prompt, reply }) =>
        html`<tr><td>${prompt.trim() ? html`<samp>${endOf(prompt)}</samp>` : html`<i>it waits for you</i>`}</td><td>${
          reply ? html`<kbd>${reply}</kbd>` : html`<i>just press Enter</i>`
        }</td></tr>`,
    );
  const rest = html`<tr><td colspan="2"><i>and so on, ${typed.length} answers in all</i></td></tr>`;
  return html`<table class="grid replies"><thead><tr><th scope="col">When it asks</th><th scope="col">Type</th></tr></thead>
<tbody>${rows}${typed.length > mostReplies ? rest : ''}</tbody></table>`;
}

function throwsOf({ throws }: Check): Html | '' {
  if (throws.length === 0) return '';
  const faces = throws
    .slice(0, mostThrows)
    .map(({ sides, face }) => html`<span class="throw">d${sides}: <b>${face}</b></span> `);
  return html`<p>In this test, the dice were: ${faces}${throws.length > mostThrows ? 'and so on' : ''}</p>
<p class="quiet">Your dice are random, so it may take a few runs to see the same thing.</p>`;
}

const comparisonOf = (check: Check) =>
  check.comparison ? html`<h3>The first difference</h3>${screenOf(check)}` : '';

function stepsOf(check: Check, main: string | undefined): Html | '' {
  if (check.trace.length > 0)
    return html`<h3>Trace table</h3>
<p class="caption">These are the steps that matter in that test. A value is written in when a line changes it, so some rows are empty. Work each one out yourself, and find the first that is not what you meant.</p>
${traceTable(check, main)}`;
  if (check.transcript === '' || check.comparison) return '';
  return html`<h3>What the screen showed</h3>
<p class="caption">The lines in square brackets were added, to show the dice, the files and any error.</p>
<pre>${check.transcript}</pre>`;
}

/** What is wrong, with the lines around it. */
export function firstFixOf(
  { file, line, slip, got }: Check,
  listings: readonly Listing[],
  title = 'The first thing to fix',
): Html {
  const listing = listings.find(({ name }) => name === file);
  const place =
    listing && line !== null
      ? html`<p>Start by looking at <b>line ${line}</b>${listing === listings[0] ? '' : ` of ${listing.name}`}.</p>${listing.around(line)}`
      : '';
  return html`<div class="box fix"><h3>${title}</h3><p class="slip">${slip || got}</p>${place}</div>`;
}

/** One fault, as its pupil needs it: what is wrong, where, how to see it happen, and the steps that led there. */
export function fixOf(check: Check, listings: readonly Listing[]): Html {
  const { expected, got } = check;
  const main = listings[0]?.name;
  const facts = [
    ['The test', check.case],
    ['What should happen', expected],
    ['What happened', got],
  ] as const;
  return html`${firstFixOf(check, listings)}
<h3>See it for yourself</h3>
<div class="case">${repliesOf(check)}<div>${check.typed.length > 0 ? '' : html`<p>Run your program. There is nothing to type.</p>`}${labelled(facts)}${throwsOf(check)}</div></div>
${comparisonOf(check)}${stepsOf(check, main)}`;
}
