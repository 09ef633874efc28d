import { type Fall, type Hero, type HeroTable, streakOn } from '../../../machines/gauntlet/heroes.ts';
import { withCommas } from '../../../machines/input.ts';
import { sameName } from '../../../machines/names.ts';
import type { Histogram } from '../../drawing/histogram.ts';
import {
  type Card,
  type Column,
  figuresOf,
  honoursOf,
  numberColumn,
  type Page,
  type RecordsView,
  rowOf,
  textColumn,
} from '../../records/view.ts';
import { dateOf } from '../../text/dates.ts';
import { counted } from '../../text/phrases.ts';

const heroColumns = (today: string): readonly Column<Hero>[] => [
  textColumn('Name', ({ name }) => name),
  numberColumn('Tries', ({ runs }) => runs),
  numberColumn('Won', ({ completions }) => completions),
  numberColumn('Lost', ({ runs, completions }) => runs - completions, 3),
  numberColumn('Most gates', ({ best }) => best, 2),
  numberColumn('Daily runs', ({ dailies }) => dailies, 4),
  numberColumn('Streak', (hero) => streakOn(today, hero)),
  numberColumn('Best streak', ({ longestStreak }) => longestStreak, 1),
];

const fallColumns: readonly Column<Fall>[] = [
  textColumn('Name', ({ name }) => name),
  numberColumn('Gate', ({ gate }) => gate),
  textColumn('Fell to', ({ fellTo }) => fellTo),
  textColumn('On', ({ time }) => dateOf(time), 1),
];

const endingsOf = ({ name, endings }: Hero, markedGate?: number): Histogram => ({
  title: `Where ${name}'s runs ended, by gate`,
  bars: endings.map((value, passed) => ({
    label: passed === endings.length - 1 ? 'Through' : `${passed + 1}`,
    value,
    isMarked: passed + 1 === markedGate,
  })),
});

function pages(today: string): Page<HeroTable>[] {
  const columns = heroColumns(today);
  const heroCard = (hero: Hero): Card => ({
    title: hero.name,
    summary: `${hero.name} got through on ${withCommas(hero.completions)} of ${counted(hero.runs, 'try', 'tries')}.`,
    figures: figuresOf(columns, hero),
    histogram: endingsOf(hero),
  });
  function fallCard({ name, gate, fellTo, time }: Fall, heroes: readonly Hero[]): Card {
    const hero = heroes.find((each) => sameName(each.name, name));
    return {
      title: name,
      summary: `${name} fell to ${fellTo} at gate ${gate}.`,
      figures: [['Fell on', dateOf(time)], ...(hero ? figuresOf(columns, hero) : [])],
      histogram: hero && endingsOf(hero, gate),
    };
  }
  return [
    {
      title: 'Gauntlet',
      advice: "Finish a run, and its hero enters the table. Get through today's run to start a streak.",
      headings: columns,
      honours: ({ heroes }) =>
        honoursOf(heroes, {
          'Most wins': ({ completions }) => completions,
          'Longest streak': ({ longestStreak }) => longestStreak,
        }),
      rows: ({ heroes }) => heroes.map((hero) => rowOf(columns, hero, () => heroCard(hero))),
    },
    {
      title: 'The fallen',
      advice: 'No hero has fallen. Long may it last.',
      headings: fallColumns,
      rows: ({ heroes, fallen }) =>
        fallen.map((fall) => rowOf(fallColumns, fall, () => fallCard(fall, heroes))),
    },
  ];
}

function heroFields(hero: Hero, today: string) {
  const { name, runs, completions, best, dailies, longestStreak } = hero;
  return { name, runs, completions, best, dailies, streak: streakOn(today, hero), longestStreak };
}

export const gauntletRecords: RecordsView<HeroTable> = {
  help: 'A streak is the days in a row on which a hero got through the daily run at the first attempt, on its own day.',
  pages,
  json: ({ heroes, fallen }, today) => ({
    gauntlet: heroes.map((hero) => heroFields(hero, today)),
    fallen: fallen.map(({ time, ...fall }) => ({ ...fall, playedAt: new Date(time).toISOString() })),
  }),
  csvFields: ['games', 'wins', 'losses', 'best', 'dailies', 'streak', 'longestStreak'],
  // The sheet's columns are shared with the leagues, so a run goes in as a game and a completion as a win.
  csvRows: ({ heroes }, today) =>
    heroes.map((hero) => {
      const { runs, completions, ...rest } = heroFields(hero, today);
      return { ...rest, games: runs, wins: completions, losses: runs - completions };
    }),
};
