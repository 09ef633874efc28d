import { withCommas } from '../../machines/input.ts';
import { at } from '../../machines/lists.ts';
import type { Records } from '../../machines/records/book.ts';
import type { LeaguePlayer, Opponent } from '../../machines/records/league.ts';
import type { LeagueTerms } from '../../machines/records/tally.ts';
import type { Histogram } from '../drawing/histogram.ts';
import type { Paint } from '../drawing/paint.ts';
import type { CsvValue } from '../text/markup.ts';

/** A view presents one game's table, for the screen and the command alike. Later releases keep its fields. */
export interface RecordsView<Table = unknown> {
  readonly help: string;
  /** Pages of the same title are joined into one, so that several games can share a page. */
  pages(today: string): readonly Page<Table>[];
  json(table: Table, today: string): object;
  readonly csvFields: readonly string[];
  csvRows(table: Table, today: string): readonly Partial<Record<string, CsvValue>>[];
}

export interface Page<Table = Records> {
  readonly title: string;
  /** An empty page shows this advice on how to get a first row. */
  readonly advice: string;
  readonly headings: readonly Heading[];
  rows(table: Table): readonly Row[];
  /** The honours say who holds each of the page's records. */
  honours?(table: Table): Figures;
}

export interface Heading {
  readonly title: string;
  readonly isText?: boolean;
  /** A table that is too wide drops the column with the highest number first. A column without one stays. */
  readonly dropOrder?: number;
  readonly paint?: Paint;
}

export interface Column<Item> extends Heading {
  cell(item: Item): string;
  /** The command prints this in place of the cell, if it is more exact. */
  printed?(item: Item): string;
}

export interface Row {
  readonly cells: readonly string[];
  printed(): readonly string[];
  card(): Card;
}

export type Figures = readonly (readonly [label: string, value: string])[];

/** A chart of form draws the latest scores of one or two players. */
export interface Form {
  readonly players: readonly LeaguePlayer[];
  readonly terms: LeagueTerms;
}

/** A card holds the details of one row, for the sidebar and for the page that Enter opens. */
export interface Card {
  readonly title: string;
  readonly summary: string;
  readonly figures: Figures;
  readonly against?: readonly Opponent[];
  readonly form?: Form;
  readonly histogram?: Histogram;
}

export const textColumn = <Item>(
  title: string,
  cell: (item: Item) => string,
  dropOrder?: number,
): Column<Item> => ({ title, cell, dropOrder, isText: true });

export const numberColumn = <Item>(
  title: string,
  value: (item: Item) => number,
  dropOrder?: number,
): Column<Item> => ({ title, cell: (item) => withCommas(value(item)), dropOrder });

export const rowOf = <Item>(columns: readonly Column<Item>[], item: Item, card: () => Card): Row => ({
  cells: columns.map(({ cell }) => cell(item)),
  printed: () => columns.map(({ cell, printed = cell }) => printed(item)),
  card,
});

/** The first column is left out, since a card has that name as its title. */
export const figuresOf = <Item>(columns: readonly Column<Item>[], item: Item): Figures =>
  columns.slice(1).map(({ title, cell }) => [title, cell(item)]);

export function honoursOf<Holder extends { name: string }>(
  holders: readonly Holder[],
  measures: Readonly<Record<string, (holder: Holder) => number>>,
): Figures {
  return Object.entries(measures).flatMap(([title, measure]) => {
    const most = holders.reduce((highest, holder) => Math.max(highest, measure(holder)), 0);
    const best = holders.filter((holder) => measure(holder) === most);
    const who = best.length === 1 ? at(best, 0).name : 'shared';
    return most > 0 ? [[`${title}: ${who}`, withCommas(most)] as const] : [];
  });
}
