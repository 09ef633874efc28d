import type { TextFile } from '../../../machines/classroom/source.ts';
import { withCommas } from '../../../machines/input.ts';
import { highlight, type Token } from '../../marker/index.ts';
import { type Html, html } from '../../text/markup.ts';

// A program may have a mebibyte of text, which nobody wants printed.
const mostLines = 600;
const longestLine = 600;
const linesAround = 2;

/** A file's code, ready to be shown. Lines count from 1. */
export interface Listing {
  readonly name: string;
  whole(marked: readonly number[]): Html;
  /** Only the marked line and its neighbours. */
  around(marked: number): Html;
}

const cut = (line: string) =>
  line.length > longestLine ? `${line.slice(0, longestLine).replace(/\p{Cs}$/u, '')}…` : line;

/** The rest of a long line hangs further in than its start, so that it is not read as a change of indent. */
function hangOf(text: string): Html | '' {
  const indent = Math.min(text.search(/[^ ]|$/), 32);
  return text.length > 60 && !text.includes('\t') ? html` style="--hang: ${indent + 6}ch"` : '';
}

function lineOf(tokens: readonly Token[], line: number, isMarked: boolean): Html {
  const whole = tokens.map(({ text }) => text).join('');
  const code =
    whole.length > longestLine
      ? cut(whole)
      : tokens.map(({ text, kind }) => (kind ? html`<span class="${kind}">${text}</span>` : text));
  return isMarked
    ? html`<mark data-line="${line}"${hangOf(whole)}>${code}\n</mark>`
    : html`<span data-line="${line}"${hangOf(whole)}>${code}\n</span>`;
}

export function listingOf({ name, text }: TextFile): Listing {
  const lines = highlight(text.replace(/\n$/, ''));
  const isNear = (line: number, marked: number) => Math.abs(line - marked) <= linesAround;
  const shown = (marked: readonly number[], isShown: (line: number) => boolean) =>
    lines.flatMap((tokens, index) =>
      isShown(index + 1) ? lineOf(tokens, index + 1, marked.includes(index + 1)) : [],
    );
  return {
    name,
    whole(marked) {
      if (text.trim() === '') return html`<p class="quiet">The file is empty.</p>`;
      const kept = shown(marked, (line) => line <= mostLines || marked.some((each) => isNear(line, each)));
      const rest = html`<span class="cut">Only ${withCommas(kept.length)} of its ${withCommas(lines.length)} lines are shown.</span>`;
      return html`<pre class="code">${kept}${kept.length < lines.length ? rest : ''}</pre>`;
    },
    around: (marked) => html`<pre class="code">${shown([marked], (line) => isNear(line, marked))}</pre>`,
  };
}
