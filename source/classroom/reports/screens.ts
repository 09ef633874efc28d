import type { Check } from '../../../machines/classroom/result.ts';
import { type Html, html } from '../../text/markup.ts';

/** What a run showed: beside the model answer's screen if there is one, and otherwise as a transcript. */
export function screenOf({ comparison, transcript }: Check): Html {
  if (!comparison) return html`<pre>${transcript}</pre>`;
  const rows = comparison.map(({ answer, program, differs }) => {
    const cell = (text: string) =>
      html`<td><samp>${differs ? html`<mark>${text || '(nothing)'}</mark>` : text}</samp></td>`;
    return html`<tr><td>${differs ? '▶' : ''}</td>${cell(answer)}${cell(program)}</tr>`;
  });
  return html`<table class="grid"><thead><tr><td></td><th scope="col">A right program</th><th scope="col">This program</th></tr></thead>
<tbody>${rows}</tbody></table>`;
}
