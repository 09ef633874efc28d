import { allGames } from '../../machines/games.ts';
import { withCommas } from '../../machines/input.ts';
import { at } from '../../machines/lists.ts';
import { capitalised, sameName } from '../../machines/names.ts';
import type { Game } from '../../machines/play/game.ts';
import { againstComputers, type Batter, headToHead, type Rivalry } from '../../machines/records/batting.ts';
import { leagueIn, type Records, runsIn } from '../../machines/records/book.ts';
import type { Result } from '../../machines/records/result.ts';
import {
  batterCard,
  type Card,
  computerCard,
  type Figures,
  fallCard,
  heroCard,
  rivalryCard,
} from './cards.ts';
import {
  batterColumns,
  type Column,
  fallColumns,
  type Heading,
  heroColumns,
  rivalryColumns,
} from './columns.ts';

export interface Row {
  readonly cells: readonly string[];
  card(): Card;
}

/** One table of the records. Its rows are made only when it is shown. */
export interface Page {
  readonly title: string;
  /** What would give it its first row. */
  readonly advice: string;
  readonly headings: readonly Heading[];
  rows(records: Records): readonly Row[];
  /** Who holds each of its records. */
  honours?(records: Records): Figures;
}

export const gamesKeeping = (type: Result['type']) =>
  allGames.filter(({ records }) => records?.type === type);

const rowOf = <Item>(columns: readonly Column<Item>[], item: Item, card: () => Card): Row => ({
  cells: columns.map(({ cell }) => cell(item)),
  card,
});

function honoursOf<Holder extends { name: string }>(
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

const leaguePage = ({ kind }: Game): Page => ({
  title: capitalised(kind),
  advice: 'Finish a game of this kind, and its players enter the table.',
  headings: batterColumns,
  honours: (records) =>
    honoursOf(leagueIn(records, kind), {
      'Best innings': ({ best }) => best,
      'Most runs': ({ runs }) => runs,
      'Most fifties': ({ fifties }) => fifties,
      'Most sixes': ({ sixes }) => sixes,
    }),
  rows: (records) =>
    leagueIn(records, kind).map((batter) => rowOf(batterColumns, batter, () => batterCard(batter))),
});

function rivalryRows(
  records: Records,
  rivalries: (league: readonly Batter[]) => Rivalry[],
  cardOf: typeof rivalryCard,
): Row[] {
  return gamesKeeping('batting').flatMap(({ kind }) => {
    const league = leagueIn(records, kind);
    const game = capitalised(kind);
    const named = (name: string) => league.filter((batter) => sameName(batter.name, name));
    return rivalries(league).map((rivalry) =>
      rowOf(rivalryColumns, { ...rivalry, game }, () =>
        cardOf(rivalry, game, [rivalry.name, rivalry.opponent].flatMap(named)),
      ),
    );
  });
}

const headToHeadPage: Page = {
  title: 'Head to head',
  advice: 'Finish a game against a friend, and the score between you is kept here.',
  headings: rivalryColumns,
  rows: (records) => rivalryRows(records, headToHead, rivalryCard),
};

const computersPage: Page = {
  title: 'Computers',
  advice: 'Finish a game against the computer, and the score between you is kept here.',
  headings: rivalryColumns,
  rows: (records) =>
    rivalryRows(
      records,
      (league) => againstComputers(league).map((each) => ({ ...each, opponent: capitalised(each.opponent) })),
      computerCard,
    ),
};

function runPages({ kind }: Game, today: string): Page[] {
  const columns = heroColumns(today);
  return [
    {
      title: capitalised(kind),
      advice: "Finish a run, and its hero enters the table. Get through today's run to start a streak.",
      headings: columns,
      honours: (records) =>
        honoursOf(runsIn(records, kind).heroes, {
          'Most through': ({ completions }) => completions,
          'Longest streak': ({ longestStreak }) => longestStreak,
        }),
      rows: (records) =>
        runsIn(records, kind).heroes.map((hero) => rowOf(columns, hero, () => heroCard(hero, today))),
    },
    {
      title: 'The fallen',
      advice: 'No hero has fallen. Long may it last.',
      headings: fallColumns,
      rows(records) {
        const { heroes, fallen } = runsIn(records, kind);
        const heroNamed = (name: string) => heroes.find((hero) => sameName(hero.name, name));
        return fallen.map((fall) =>
          rowOf(fallColumns, fall, () => fallCard(fall, heroNamed(fall.name), today)),
        );
      },
    },
  ];
}

/** A streak depends on today's date. */
export const pagesOn = (today: string): Page[] => [
  ...gamesKeeping('batting').map(leaguePage),
  headToHeadPage,
  computersPage,
  ...gamesKeeping('run').flatMap((game) => runPages(game, today)),
];
