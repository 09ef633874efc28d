import { at } from '../../machines/lists.ts';
import type { CsvRow } from './csv.ts';
import { FileError } from './file-error.ts';

export interface Column {
  /** A heading that equals one of these is certainly this column's. The first is the one that we write. */
  readonly titles: readonly string[];
  /** A heading that only contains one of these words, or a title, is a weaker match. */
  readonly synonyms: readonly string[];
  /** Error messages use this word for what the column counts. The name column has none. */
  readonly unit?: string;
}

const isTitle = ({ titles }: Column, cell: string) => titles.includes(cell.toLowerCase());

/** A heading is split into words first, so that `Top Scores`, `player_name` and `HiScore` all match. */
function mentions({ titles, synonyms }: Column, cell: string): boolean {
  const words = cell
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/\P{L}+/u);
  return [...titles, ...synonyms].some((word) => words.includes(word) || words.includes(`${word}s`));
}

/** An exact title is preferred to a looser match, and `Player score` heads the score rather than the name. */
function positionsOf(column: Column, { cells }: CsvRow, columns: readonly Column[]): number[] {
  const where = (fits: (cell: string) => boolean) => cells.flatMap((cell, nth) => (fits(cell) ? [nth] : []));
  const exact = where((cell) => isTitle(column, cell));
  if (exact.length > 0) return exact;
  const isOthers = (cell: string) =>
    columns.some((other) => other !== column && other.unit && mentions(other, cell));
  return where((cell) => mentions(column, cell) && !isOthers(cell));
}

export const hasDigit = ({ cells }: CsvRow) => cells.some((cell) => /\d/.test(cell));

/** A title above the header may use the same words, so if two rows match only loosely, the later one is the header. */
export function findHeader(rows: readonly CsvRow[], columns: readonly Column[]): CsvRow | undefined {
  return (
    rows.find(({ cells }) => columns.every((column) => cells.some((cell) => isTitle(column, cell)))) ??
    rows.findLast(
      (row) => !hasDigit(row) && columns.every((column) => positionsOf(column, row, columns).length > 0),
    )
  );
}

export function placeColumns(path: string, header: CsvRow, columns: readonly Column[]): number[] {
  return columns.map((column) => {
    const found = positionsOf(column, header, columns);
    if (found.length > 1)
      throw new FileError(path, `two columns could be the ${column.titles[0]}`, header.line);
    return at(found, 0);
  });
}

const accepted = ({ titles, synonyms }: Column) =>
  [...titles, ...synonyms]
    .slice(0, 3)
    .join(', ')
    .replace(/, (?=\w+$)/, ' or ');

/** A row that names only some of the columns was meant as a header, so the error says which heading is missing. */
export function refusePartialHeader(path: string, rows: readonly CsvRow[], columns: readonly Column[]): void {
  const firstData = rows.findIndex((row) => hasDigit(row) && row.cells[1]);
  const row = rows[firstData < 0 ? 0 : firstData - 1];
  if (!row?.cells[1]) return;
  const missing = columns.filter((column) => positionsOf(column, row, columns).length === 0);
  const [column] = missing;
  if (!column || missing.length === columns.length) return;
  const cause = `the header has no ${column.titles[0]} column; head it ${accepted(column)}`;
  throw new FileError(path, cause, row.line);
}

/** A first row of unknown words may be a header or a mistyped score, so the error adds this hint. */
export const headerHint = (columns: readonly Column[]) =>
  `if this is a header, use ${columns.map(accepted).join('; then ')}`;
