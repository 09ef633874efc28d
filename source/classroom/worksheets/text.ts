import {
  type Cell,
  isBlank,
  labelOf,
  type Part,
  type Table,
  type Worksheets,
} from '../../../machines/classroom/questions/sheet.ts';
import { table } from '../../drawing/columns.ts';
import { wrap } from '../../drawing/fit.ts';

const width = 80;
const rule = '─'.repeat(width);

const indented = (working: readonly string[] = []) =>
  working.flatMap((sentence) => wrap(sentence, width - 4)).map((line) => `    ${line}`);

function tableLines({ columns, groups }: Table, isKey: boolean): string[] {
  const shown = (cell: Cell, column: number) => {
    if (!isBlank(cell)) return cell;
    return isKey ? cell.answer : '_'.repeat(columns[column]?.length ?? 0);
  };
  const lines = table([columns, ...groups.flatMap(({ rows }) => rows.map((row) => row.map(shown)))]);
  return [
    ...lines.splice(0, 1),
    ...groups.flatMap(({ heading, rows, working }) => [
      ...(heading ? [heading] : []),
      ...lines.splice(0, rows.length),
      ...(isKey ? indented(working) : []),
      '',
    ]),
  ];
}

const partLines = ({ heading, tables, working }: Part, isKey: boolean) => [
  ...(heading ? [heading] : []),
  ...tables.flatMap((each) => tableLines(each, isKey)),
  ...(isKey && working ? [...indented(working), ''] : []),
];

/** Every pupil's sheet, and then the answer key. */
export function worksheetsText({ worksheet, seed, sheets }: Worksheets): string[] {
  const blanks = sheets.flatMap((sheet) => [
    `${worksheet.title}. ${labelOf(sheet, seed)}`,
    `Name: ${sheet.name ?? '_'.repeat(30)}`,
    '',
    ...worksheet.rules.flatMap((sentence) => wrap(sentence, width)),
    '',
    ...sheet.parts.flatMap((part) => partLines(part, false)),
    rule,
  ]);
  const key = sheets.flatMap((sheet) => [
    `Answer key. ${labelOf(sheet, seed)}${sheet.name ? `: ${sheet.name}` : ''}`,
    '',
    ...sheet.parts.flatMap((part) => partLines(part, true)),
  ]);
  return [...blanks, ...key.slice(0, -1)];
}
