import stringWidth from 'string-width';
import type { Evidence, TraceRow } from '../../../machines/classroom/result.ts';
import { sum } from '../../../machines/lists.ts';
import { type Html, html } from '../../text/markup.ts';

// Widths are in characters. A4 has room for about 105, and the rest is for the line and the output.
const roomForVariables = 72;
const widestColumn = 22;
/** The style wraps an upright name at this length, and each of its lines is two characters wide. */
const tallestName = 24;

/** Some steps in a row, and the width of the column for each variable that they change. */
interface Block {
  readonly rows: TraceRow[];
  widths: ReadonlyMap<string, number>;
}

function widthsWith(widths: Block['widths'], { changed }: TraceRow, areNamesUpright: boolean) {
  const wider = new Map(widths);
  for (const [name, value] of Object.entries(changed)) {
    const forName = areNamesUpright ? 2 * Math.ceil(stringWidth(name) / tallestName) : stringWidth(name);
    const needed = Math.max(stringWidth(value), forName);
    wider.set(name, Math.max(wider.get(name) ?? 0, Math.min(needed, widestColumn) + 2));
  }
  return wider;
}

const fits = (widths: Block['widths']) => sum([...widths.values()]) <= roomForVariables;

/** A step that changes more variables than a page is wide becomes a row for each of them. */
function narrowed(row: TraceRow, areNamesUpright: boolean): TraceRow[] {
  if (fits(widthsWith(new Map(), row, areNamesUpright))) return [row];
  return Object.entries(row.changed).map(([name, value], index, all) => ({
    ...row,
    changed: { [name]: value },
    printed: index === all.length - 1 ? row.printed : '',
  }));
}

function blocksOf(trace: readonly TraceRow[], areNamesUpright: boolean): Block[] {
  const blocks: Block[] = [];
  for (const row of trace.flatMap((each) => narrowed(each, areNamesUpright))) {
    const last = blocks.at(-1);
    const widths = widthsWith(last?.widths ?? new Map(), row, areNamesUpright);
    if (last && fits(widths)) {
      last.rows.push(row);
      last.widths = widths;
    } else blocks.push({ rows: [row], widths: widthsWith(new Map(), row, areNamesUpright) });
  }
  return blocks;
}

/**
 * A trace as the worksheets draw one, with a column for each variable. If it is too wide for the page, long names
 * are turned upright. If it is still too wide, it goes on in another table. `main` is the file that needs no name.
 */
export function traceTable({ trace, file, line }: Evidence, main: string | undefined): Html {
  const level = blocksOf(trace, false);
  const areNamesUpright = level.length > 1;
  const lineWidth = trace.every((row) => row.file === main) ? 6 : 12;

  function tableOf({ rows, widths }: Block, index: number): Html {
    const headings = [...widths].map(
      ([name, width]) =>
        html`<th scope="col" style="width: ${width}ch">${areNamesUpright && stringWidth(name) > width - 2 ? html`<span class="upright">${name}</span>` : name}</th>`,
    );
    function rowOf(row: TraceRow): Html {
      const values = new Map(Object.entries(row.changed));
      return html`<tr${row.file === file && row.line === line ? html` class="marked"` : ''}><th scope="row">${
        row.file === main ? '' : `${row.file} `
      }${row.line}</th>${[...widths.keys()].map(
        (name) => html`<td>${values.get(name) ?? ''}</td>`,
      )}<td class="printed">${row.printed.trim()}</td></tr>\n`;
    }
    return html`${index > 0 ? html`<p class="caption">The trace goes on, with other variables.</p>` : ''}<div class="scroll"><table class="grid trace">
<thead><tr><th scope="col" style="width: ${lineWidth}ch">Line</th>${headings}<th scope="col" class="printed">Output</th></tr></thead>
<tbody>${rows.map(rowOf)}</tbody></table></div>`;
  }

  return html`${(areNamesUpright ? blocksOf(trace, true) : level).map(tableOf)}`;
}
