import type { Exercise } from '../../../machines/classroom/course.ts';
import { html, ownMarkup } from '../../text/markup.ts';
import { documentOf } from '../reports/document.ts';
import { markdown } from './markdown.ts';

const style = html`
code { font-size: .95em; padding: 0 .15em; background: #eceff3; white-space: pre-wrap; }
pre code { padding: 0; background: none; }
th, td { border: 1px solid #999; }
li { margin: .25rem 0; }
@media print { html { font-size: 12pt; } }`;

async function* partsOf({ name, title, fileName, brief }: Exercise) {
  yield html`<h1>${title}</h1>\n<p class="quiet">Exercise ${name}. Work in <code>${fileName}</code>.</p>`;
  yield ownMarkup(await markdown.parse(brief));
  yield html`<h2>Check your work</h2>
<p>Open this exercise in the Workshop, which marks each save. Or run <code>pavilion check ${name} ${fileName}</code> in its folder.</p>`;
}

/** An exercise's brief, as a page to print. */
export async function briefPage(exercise: Exercise): Promise<string> {
  let page = '';
  for await (const part of documentOf(exercise.title, style, partsOf(exercise))) page += part;
  return page;
}
