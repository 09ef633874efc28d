import { averageOf, type Batter, lossesOf, type Opponent } from '../../machines/records/batting.ts';
import { leagueIn, type Records, runsIn } from '../../machines/records/book.ts';
import { type Hero, streakOn } from '../../machines/records/runs.ts';
import { type CsvValue, csvSheet } from '../text/markup.ts';
import { gamesKeeping } from './pages.ts';

// The records for a script and for a spreadsheet. Later releases keep these fields.

function batterFields(batter: Batter) {
  const { name, games, wins, draws, runs, best, fifties, sixes, realGames } = batter;
  const [losses, average] = [lossesOf(batter), averageOf(batter)];
  return { name, games, wins, draws, losses, runs, best, average, fifties, sixes, realGames };
}

function heroFields(hero: Hero, today: string) {
  const { name, runs, completions, best, dailies, longestStreak } = hero;
  return { name, runs, completions, best, dailies, streak: streakOn(today, hero), longestStreak };
}

const standings = (opponents: readonly Opponent[], areComputers: boolean) =>
  opponents
    .filter(({ isComputer }) => isComputer === areComputers)
    .map(({ isComputer: _, ...opponent }) => ({ ...opponent, losses: lossesOf(opponent) }));

/** Each game's table is under its kind. */
export function recordsJson(records: Records, today: string): object {
  const leagues = gamesKeeping('batting').map(({ kind }) => [
    kind,
    leagueIn(records, kind).map((batter) => ({
      ...batterFields(batter),
      form: batter.form,
      headToHead: standings(batter.opponents, false),
      computers: standings(batter.opponents, true),
    })),
  ]);
  const heroes = gamesKeeping('run').map(({ kind }) => [
    kind,
    runsIn(records, kind).heroes.map((hero) => heroFields(hero, today)),
  ]);
  const fallen = gamesKeeping('run').flatMap(({ kind }) =>
    runsIn(records, kind).fallen.map(({ time, ...fall }) => ({
      ...fall,
      playedAt: new Date(time).toISOString(),
    })),
  );
  return { games: records.games, ...Object.fromEntries([...leagues, ...heroes]), fallen };
}

const csvFields = [
  ...['name', 'game', 'games', 'wins', 'draws', 'losses', 'runs', 'best', 'average', 'fifties', 'sixes'],
  ...['realGames', 'dailies', 'streak', 'longestStreak'],
];

/** A row for each player in each game. A hero's runs are games, and a completion is a win. */
export function recordsCsv(records: Records, today: string): string {
  const batters = gamesKeeping('batting').flatMap(({ kind }) =>
    leagueIn(records, kind).map((batter) => ({
      ...batterFields(batter),
      game: kind,
      average: Number(averageOf(batter).toFixed(2)),
    })),
  );
  const heroes = gamesKeeping('run').flatMap(({ kind }) =>
    runsIn(records, kind).heroes.map((hero) => {
      const { runs, completions, ...rest } = heroFields(hero, today);
      return { ...rest, game: kind, games: runs, wins: completions, losses: runs - completions };
    }),
  );
  const rows: Partial<Record<string, CsvValue>>[] = [...batters, ...heroes];
  return csvSheet([csvFields, ...rows.map((row) => csvFields.map((field) => row[field] ?? ''))]);
}
