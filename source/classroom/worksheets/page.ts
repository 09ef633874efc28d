import {
  type Cell,
  type Group,
  isBlank,
  labelOf,
  type Part,
  type Sheet,
  type Table,
  type Worksheets,
} from '../../../machines/classroom/questions/sheet.ts';
import { shortPath } from '../../storage/paths.ts';
import { type Html, type HtmlContent, html } from '../../text/markup.ts';
import { counted } from '../../text/phrases.ts';
import { style } from './style.ts';

const workingOf = (sentences: readonly string[]) => sentences.map((each) => html`<span>${each}</span> `);

function groupOf({ heading, rows, working }: Group, columns: number, isKey: boolean): Html {
  const shortest = Math.min(...rows.map(({ length }) => length));
  const cellOf = (cell: Cell, column: number) => {
    const span = column >= shortest ? html` rowspan="${rows.length}"` : '';
    if (!isBlank(cell)) return html`<td${span}>${cell}</td>`;
    return html`<td class="blank"${span}>${isKey ? cell.answer : ''}</td>`;
  };
  const across = (kind: string, content: HtmlContent) =>
    html`<tr class="${kind}"><td colspan="${columns}">${content}</td></tr>`;
  return html`<tbody>${[
    heading ? across('heading', heading) : '',
    rows.map((row) => html`<tr>${row.map(cellOf)}</tr>`),
    isKey && working ? across('working', workingOf(working)) : '',
  ]}</tbody>\n`;
}

const tableOf = ({ columns, groups }: Table, isKey: boolean) => html`<table>
<thead><tr>${columns.map((column) => html`<th>${column}</th>`)}</tr></thead>
${groups.map((group) => groupOf(group, columns.length, isKey))}</table>`;

const partOf = ({ heading, tables, working }: Part, isKey: boolean) => html`<div class="part">
${heading ? html`<h2>${heading}</h2>` : ''}
<div class="tables">${tables.map((table) => tableOf(table, isKey))}</div>
${isKey && working ? html`<p class="working">${workingOf(working)}</p>` : ''}
</div>`;

function pageOf({ worksheet, seed }: Worksheets, sheet: Sheet, isKey: boolean): Html {
  const name = html`<p class="name">Name: <bdi>${sheet.name ?? ''}</bdi></p>`;
  return html`<section class="${isKey ? 'key' : 'sheet'}">
<header><h1>${isKey ? 'Answer key: ' : ''}${worksheet.title}</h1><p>${labelOf(sheet, seed)}</p></header>
${isKey && !sheet.name ? '' : name}
${isKey ? '' : worksheet.rules.map((rule) => html`<p class="rule">${rule}</p>`)}
${sheet.parts.map((part) => partOf(part, isKey))}
</section>
`;
}

/** One page of A4 for each pupil, and then one for each pupil's answers. It needs no other file. */
export function worksheetsPage(worksheets: Worksheets): string {
  const { worksheet, seed, sheets } = worksheets;
  return String(html`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${worksheet.title}: worksheets, seed ${seed}</title>
${style}
</head>
<body>
<p class="note">${whatToPrint(sheets.length)}</p>
${[false, true].map((isKey) => sheets.map((sheet) => pageOf(worksheets, sheet, isKey)))}</body>
</html>
`);
}

export function whatToPrint(pupils: number): string {
  if (pupils === 1) return 'Page 1 is the sheet, and page 2 is the answer key.';
  return `Pages 1 to ${pupils} are the sheets, and pages ${pupils + 1} to ${2 * pupils} are the answer key. Print on one side.`;
}

export const whatWasWritten = ({ sheets, seed }: Worksheets, paths: readonly string[]) => [
  `Wrote ${counted(sheets.length, 'sheet')} to ${paths.map(shortPath).join(' and ')}, from seed ${seed}.`,
  whatToPrint(sheets.length),
];
