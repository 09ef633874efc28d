import type { MarkedClass } from '../../../machines/classroom/marked-class.ts';
import type { Check, Result } from '../../../machines/classroom/marking/result.ts';
import { at } from '../../../machines/lists.ts';
import { capitalised } from '../../../machines/names.ts';
import { type Html, html } from '../../text/markup.ts';
import { caution, factsOf, looseEndLists, remarksOn, tallyOf, versionNote } from './summary.ts';

const style = html`<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2430; max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; }
h2 { margin: 0; }
h3 { font-size: 1rem; margin: 1rem 0 .3rem; }
a { color: inherit; }
.quiet { color: #556070; margin: .2rem 0; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; margin: 1rem 0; }
th, td { text-align: left; vertical-align: top; padding: .35rem .6rem; border-bottom: 1px solid #d8dde5; }
tbody th { min-width: 7rem; }
thead th { border-bottom: 2px solid #1c2430; vertical-align: bottom; }
tfoot th, tfoot td { border-bottom: 0; color: #556070; }
.verdict { padding: .05rem .45rem; border-radius: .3rem; font-size: .85rem; font-weight: 600; white-space: nowrap; }
.pass { color: #14602e; }
.fail { background: #fbdcda; color: #96170e; }
.unsure { background: #fdf0c4; color: #6b4e00; }
h2 .pass, .overall .pass { background: #d9f2df; }
section { border-top: 2px solid #1c2430; margin-top: 2rem; padding-top: .8rem; overflow-wrap: anywhere; }
article { break-inside: avoid; }
dl { display: grid; grid-template-columns: 6rem 1fr; gap: .15rem 1rem; margin: .3rem 0; }
dt { color: #556070; }
dd { margin: 0; }
pre { background: #f3f5f8; padding: .6rem .8rem; margin: .4rem 0; font-size: .85rem; white-space: pre-wrap; }
summary { cursor: pointer; color: #556070; }
@media print { body { margin: 0; font-size: 10pt; } details { display: none; } }
</style>`;

const badge = (verdict: Result['verdict']) => html`<span class="verdict ${verdict}">${verdict}</span>`;

function remarkOf(check: Check): Html {
  return html`<article><h3>${badge(check.verdict)} ${capitalised(check.name)}: ${check.slip || check.got}</h3>
<dl>${factsOf(check).map(([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`)}</dl>
<pre>${check.transcript}</pre></article>`;
}

function sectionOf(result: Result, index: number): Html {
  const remarks = remarksOn(result);
  const sample = result.checks.find(({ transcript }) => transcript !== '');
  const rest = html`<p>${result.summary}</p>${sample ? html`<details><summary>One of its runs</summary><pre>${sample.transcript}</pre></details>` : ''}`;
  return html`<section id="pupil-${index + 1}"><h2><bdi>${result.pupil}</bdi> ${badge(result.verdict)}</h2>
<p class="quiet">${versionNote(result) || result.program}</p>
${remarks.length > 0 ? remarks.map(remarkOf) : rest}</section>
`;
}

const rowOf = ({ pupil, verdict, checks, summary }: Result, index: number) =>
  html`<tr><th scope="row"><a href="#pupil-${index + 1}"><bdi>${pupil}</bdi></a></th><td class="overall">${badge(verdict)}</td>${checks.map(
    (check) => html`<td>${badge(check.verdict)}</td>`,
  )}<td>${verdict === 'pass' ? '' : summary}</td></tr>\n`;

const listOf = ({ heading, items }: { heading: string; items: readonly string[] }) =>
  html`<h3>${heading}</h3><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>\n`;

/** One page that needs no other file. It has no script, and tells the browser to run none. */
export function resultsPage({ tasks, results, ...looseEnds }: MarkedClass): string {
  const task = at(tasks, 0);
  const demands = Object.entries(task.markScheme.rules);
  const failsOn = (rule: string) =>
    results.filter(({ checks }) => checks.some(({ name, verdict }) => name === rule && verdict === 'fail'))
      .length;
  return String(html`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${task.title}: marking report</title>
${style}
</head>
<body>
<h1>${task.title}: marking report</h1>
<p class="quiet">${tallyOf(results)}. ${caution}</p>
<div class="scroll"><table>
<thead><tr><th>Pupil</th><th>Verdict</th>${demands.map(([name]) => html`<th>${capitalised(name)}</th>`)}<th>What to look at</th></tr></thead>
<tbody>${results.map(rowOf)}</tbody>
<tfoot><tr><th colspan="2">Fails on each rule</th>${demands.map(([name]) => html`<td>${failsOn(name)}</td>`)}<td></td></tr></tfoot>
</table></div>
${looseEndLists(looseEnds).reverse().map(listOf)}<dl>${demands.map(([name, demand]) => html`<dt>${capitalised(name)}</dt><dd>${demand}.</dd>`)}</dl>
<p class="quiet">In a transcript, the lines in square brackets are the scripted throws and the files that were written.</p>
${results.map(sectionOf)}</body>
</html>
`);
}
