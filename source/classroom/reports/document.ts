import { type Html, html } from '../../text/markup.ts';
import { generatorTag } from './generator.ts';

/** Nothing is told by colour alone, since most schools print in black and white. */
const sharedStyle = html`
@page { size: A4; margin: 14mm; @bottom-right { content: counter(page); font: 8pt sans-serif; color: #556070; } }
* { box-sizing: border-box; print-color-adjust: exact; }
html { font: 16px/1.45 system-ui, "Segoe UI", Arial, sans-serif; color: #1c2430; background: #fff; }
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1, h2, h3, h4 { line-height: 1.25; margin: 1.2rem 0 .4rem; break-after: avoid; }
h1 { font-size: 1.7rem; margin-top: 0; }
h2 { font-size: 1.3rem; }
h3, h4 { font-size: 1.05rem; }
p, ul, dl { margin: .4rem 0; }
a { color: inherit; text-decoration-color: #9aa4b2; }
.quiet { color: #556070; }
.caption { color: #556070; font-size: .9rem; break-after: avoid; }
.pass { --ink: #14602e; --wash: #dff3e4; }
.fail { --ink: #96170e; --wash: #fbe0de; }
.unsure { --ink: #6b4e00; --wash: #fdf0c4; }
.none { --ink: #556070; --wash: #eceff3; }
.badge { padding: .1rem .5rem; border-radius: .3rem; font-size: .85rem; font-weight: 600; white-space: nowrap;
  color: var(--ink); background: var(--wash); vertical-align: .08em; }
table { border-collapse: collapse; margin: .5rem 0; }
th, td { padding: .2rem .5rem; text-align: left; vertical-align: top; }
tr, li, dl { break-inside: avoid; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .1rem 1rem; }
dt { color: #556070; }
dd { margin: 0; }
pre, code, kbd, samp, .trace { font-family: ui-monospace, Consolas, "DejaVu Sans Mono", monospace; font-size: .8rem; }
pre, kbd, samp { white-space: pre-wrap; }
pre { margin: .4rem 0; padding: .5rem .7rem; background: #f5f7f9; border: 1px solid #d8dde5; tab-size: 4; line-height: 1.35; }
.code { padding: .4rem 0; }
.code > * { display: block; position: relative; min-height: 1.35em; padding: 0 1ch 0 calc(7ch + var(--hang, 0ch));
  text-indent: calc(-1 * var(--hang, 0ch)); color: inherit; break-inside: avoid; }
.code > [data-line]::before { content: attr(data-line); position: absolute; left: 0; width: 5.5ch; text-align: right;
  text-indent: 0; color: #667080; white-space: pre; }
.code > mark, .trace .marked { background: #fff2a8; font-weight: bold; }
.code > mark { border-block: 1px solid #8a6d00; }
.code > mark[data-line]::before { content: "►" attr(data-line); color: inherit; }
.code .keyword { color: #9c3d00; }
.code .string { color: #14602e; }
.code .number { color: #0b4fa8; }
.code .call { color: #6b2496; }
.code .comment, .cut { color: #5c6675; font-style: italic; }
.scroll { overflow-x: auto; }
.grid th, .grid td { border: 1px solid #999; }
.grid thead, .grid tbody { border: 2px solid #1c2430; }
.grid thead { background: #eee; }
.trace { width: calc(100% - 2px); min-width: 36rem; table-layout: fixed; }
.trace th, .trace td { padding: .1rem .4ch; line-height: 1.3; text-align: center; white-space: pre-wrap; }
.trace thead th { vertical-align: bottom; padding-block: .3rem; }
.trace tbody th { font-weight: inherit; }
.trace .printed { text-align: left; padding-left: 1ch; }
.trace .upright { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; max-height: 24.5ch; text-align: left; line-height: 1.1; }
@media print {
  html { font-size: 10pt; }
  body { max-width: none; margin: 0; padding: 0 1px; }
  a { text-decoration: none; }
  .scroll { overflow: visible; }
  .screen { display: none; }
}`;

/** A page that needs no other file, and tells the browser to run no script. Its parts are made as they are written. */
export async function* documentOf(title: string, style: Html, parts: AsyncIterable<Html> | Iterable<Html>) {
  yield `<!doctype html>\n<html lang="en-GB">\n<head>\n<meta charset="utf-8">\n${generatorTag}\n`;
  yield String(html`<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${sharedStyle}${style}
</style>
</head>
<body>
`);
  for await (const part of parts) yield `${part}\n`;
  yield '</body>\n</html>\n';
}

export type Tone = 'pass' | 'fail' | 'unsure' | 'fix' | 'none';

export const badge = (tone: Tone, words: string) => html`<span class="badge ${tone}">${words}</span>`;

/** A name may be written from right to left, and must not turn the words around it. */
export const nameOf = (name: string) => html`<bdi>${name}</bdi>`;

export const labelled = (facts: readonly (readonly [string, string])[]) =>
  html`<dl>${facts.map(([label, text]) => (text ? html`<dt>${label}</dt><dd>${text}</dd>` : ''))}</dl>`;
