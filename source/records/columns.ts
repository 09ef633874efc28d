import { withCommas } from '../../machines/input.ts';
import { averageOf, type Batter, lossesOf, type Rivalry } from '../../machines/records/batting.ts';
import { type Fall, type Hero, streakOn } from '../../machines/records/runs.ts';
import { type Paint, paint } from '../drawing/paint.ts';
import { dateOf } from '../text/dates.ts';

// The columns of each table, for the screen and the command alike.

export interface Heading {
  readonly title: string;
  readonly isText?: boolean;
  /** Where a table is too wide, the column with the highest number goes first. One without it stays. */
  readonly spare?: number;
  /** Colours a cell on the screen. */
  readonly paint?: Paint;
}

export interface Column<Item> extends Heading {
  cell(item: Item): string;
}

const text = <Item>(title: string, cell: (item: Item) => string, spare?: number): Column<Item> => ({
  title,
  cell,
  spare,
  isText: true,
});

const figure = <Item>(title: string, value: (item: Item) => number, spare?: number): Column<Item> => ({
  title,
  cell: (item) => withCommas(value(item)),
  spare,
});

export const batterColumns: readonly Column<Batter>[] = [
  text('Name', ({ name }) => name),
  figure('Games', ({ games }) => games),
  figure('Won', ({ wins }) => wins),
  figure('Drawn', ({ draws }) => draws, 5),
  figure('Lost', lossesOf, 6),
  figure('Runs', ({ runs }) => runs, 2),
  { title: 'Average', cell: (batter) => averageOf(batter).toFixed(1), spare: 1 },
  figure('Best', ({ best }) => best),
  figure('Fifties', ({ fifties }) => fifties, 3),
  figure('Sixes', ({ sixes }) => sixes, 4),
  figure('Real dice', ({ realGames }) => realGames, 8),
  {
    title: 'Latest',
    isText: true,
    spare: 7,
    cell: ({ outcomes }) => outcomes.map((outcome) => outcome.charAt(0).toUpperCase()).join(''),
    paint: (cell) => cell.replace(/W+|L+/g, (run) => (run.startsWith('W') ? paint.accent : paint.alarm)(run)),
  },
];

export const rivalryColumns: readonly Column<Rivalry & { game: string }>[] = [
  text('Name', ({ name }) => name),
  text('Against', ({ opponent }) => opponent),
  text('In', ({ game }) => game, 1),
  figure('Games', ({ games }) => games, 3),
  figure('Won', ({ wins }) => wins),
  figure('Drawn', ({ draws }) => draws, 2),
  figure('Lost', lossesOf),
];

export const heroColumns = (today: string): readonly Column<Hero>[] => [
  text('Name', ({ name }) => name),
  figure('Runs', ({ runs }) => runs),
  figure('Through', ({ completions }) => completions),
  figure('Fallen', ({ runs, completions }) => runs - completions, 3),
  figure('Most gates', ({ best }) => best, 2),
  figure('Daily runs', ({ dailies }) => dailies, 4),
  figure('Streak', (hero) => streakOn(today, hero)),
  figure('Longest', ({ longestStreak }) => longestStreak, 1),
];

export const fallColumns: readonly Column<Fall>[] = [
  text('Name', ({ name }) => name),
  figure('Gate', ({ gate }) => gate),
  text('Fell to', ({ fellTo }) => fellTo),
  text('On', ({ time }) => dateOf(time), 1),
];
