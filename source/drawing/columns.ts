import stringWidth from 'string-width';
import { inCharset } from './charset.ts';

/** Width is measured in terminal cells, so a colour code takes none and a CJK character takes two. */
export const widthOf = (text: string) => stringWidth(inCharset(text));
export const widest = (lines: readonly string[]) =>
  lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);

export const spaces = (count: number) => ' '.repeat(Math.max(0, count));
export const padEnd = (text: string, width: number) => text + spaces(width - widthOf(text));
export const padStart = (text: string, width: number) => spaces(width - widthOf(text)) + text;
export const centre = (text: string, width: number) =>
  padEnd(spaces((width - widthOf(text)) >> 1) + text, width);

/** `align` has an `l` or an `r` for each column. Any columns past its end are aligned left. */
export function table(rows: readonly (readonly (string | number)[])[], align = '', gap = 2): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, widthOf(`${cell}`));
  }
  return rows.map((row) =>
    row
      .map((cell, column) => (align[column] === 'r' ? padStart : padEnd)(`${cell}`, widths[column] ?? 0))
      .join(spaces(gap))
      .trimEnd(),
  );
}

export function sideBySide(blocks: readonly (readonly string[])[], gap: number): string[] {
  const height = Math.max(0, ...blocks.map(({ length }) => length));
  const rows = Array.from({ length: height }, (_, row) => blocks.map((block) => block[row] ?? ''));
  return table(rows, '', gap);
}

/** Any share above 0 fills at least one cell, so that a small share stays visible. */
export const filled = (share: number, width: number) =>
  '█'.repeat(share > 0 ? Math.max(1, Math.round(Math.min(share, 1) * width)) : 0);
