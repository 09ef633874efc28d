import { recordedGames } from '../../machines/records/book.ts';
import { groupBy, latest } from '../../machines/records/grouping.ts';
import { ownRecordsView } from '../games/records.ts';
import { leagueView } from './league.ts';
import type { Page, RecordsView } from './view.ts';

export const gameViews = recordedGames.map(({ kind, tally }): { kind: string; view: RecordsView } => ({
  kind,
  view: tally.league ? leagueView(kind, tally.league) : ownRecordsView(kind),
}));

export const tablesHelp = [...new Set(gameViews.map(({ view }) => view.help))];

/** A page that several games share comes after the last of those games' own pages. */
export function pagesOn(today: string): Page[] {
  const parts = gameViews.flatMap(({ kind, view }) => view.pages(today).map((page) => ({ kind, page })));
  return groupBy(parts, ({ page }) => page.title)
    .sort((one, other) => parts.indexOf(latest(one)) - parts.indexOf(latest(other)))
    .map((shared) => ({
      ...latest(shared).page,
      rows: ({ tables }) => shared.flatMap(({ kind, page }) => page.rows(tables[kind])),
      honours: ({ tables }) => shared.flatMap(({ kind, page }) => page.honours?.(tables[kind]) ?? []),
    }));
}
