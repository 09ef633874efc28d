import type { Records } from '../../machines/records/book.ts';
import { csvSheet } from '../text/markup.ts';
import { gameViews } from './pages.ts';

export const recordsJson = ({ games, tables }: Records, today: string): object =>
  gameViews.reduce((json, { kind, view }) => Object.assign(json, view.json(tables[kind], today)), { games });

/** The sheet has a row for each player in each game. A game listed later adds its columns on the right. */
export function recordsCsv({ tables }: Records, today: string): string {
  const fields = [...new Set(gameViews.flatMap(({ view }) => view.csvFields))];
  const rows = gameViews.flatMap(({ kind, view }) =>
    view
      .csvRows(tables[kind], today)
      .map((row) => [row.name ?? '', kind, ...fields.map((field) => row[field] ?? '')]),
  );
  return csvSheet([['name', 'game', ...fields], ...rows]);
}
