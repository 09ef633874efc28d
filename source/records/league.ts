import { withCommas } from '../../machines/input.ts';
import { entryFor } from '../../machines/lists.ts';
import { capitalised } from '../../machines/names.ts';
import { averageOf, type LeaguePlayer, lossesOf } from '../../machines/records/league.ts';
import type { LeagueTerms } from '../../machines/records/tally.ts';
import { paint } from '../drawing/paint.ts';
import { computerName, rivalryPages } from './rivalries.ts';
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
} from './view.ts';

const countOf = (name: string) => (player: LeaguePlayer) => entryFor(player.counts, name);

const columnsOf = ({ unit, counts }: LeagueTerms): Column<LeaguePlayer>[] => [
  textColumn('Name', ({ name }) => name),
  numberColumn('Games', ({ games }) => games),
  numberColumn('Won', ({ wins }) => wins),
  numberColumn('Drawn', ({ draws }) => draws, counts.length + 3),
  numberColumn('Lost', lossesOf, counts.length + 4),
  numberColumn(capitalised(unit[1]), ({ total }) => total, 2),
  {
    ...numberColumn('Average', (player) => Math.round(averageOf(player)), 1),
    printed: (player) => averageOf(player).toFixed(1),
  },
  numberColumn('Best', ({ best }) => best),
  ...counts.map((name, nth) => numberColumn(capitalised(name), countOf(name), nth + 3)),
  numberColumn('Real dice', ({ realGames }) => realGames, counts.length + 6),
  {
    title: 'Latest',
    isText: true,
    dropOrder: counts.length + 5,
    cell: ({ outcomes }) => outcomes.map((outcome) => outcome.charAt(0).toUpperCase()).join(''),
    paint: (cell) => cell.replace(/W+|L+/g, (run) => (run.startsWith('W') ? paint.accent : paint.alarm)(run)),
  },
];

const cardOf = (player: LeaguePlayer, terms: LeagueTerms): Card => ({
  title: player.name,
  summary: `${player.name} has won ${withCommas(player.wins)} of ${withCommas(player.games)}.`,
  figures: figuresOf(columnsOf(terms), player),
  against: player.opponents.map((each) =>
    each.isComputer ? { ...each, name: computerName(each.name) } : each,
  ),
  form: { players: [player], terms },
  histogram: {
    title: `How often each score came up, in ${terms.unit[1]}`,
    bars: player.bands.map((value, band) => ({
      label: `${band * terms.bandWidth}${band === player.bands.length - 1 ? '+' : ''}`,
      value,
    })),
  },
});

function leaguePage(title: string, terms: LeagueTerms): Page<LeaguePlayer[]> {
  const columns = columnsOf(terms);
  return {
    title,
    advice: 'Finish a game of this kind, and its players enter the table.',
    headings: columns,
    honours: (league) =>
      honoursOf(league, {
        [`Best ${terms.turn[0]}`]: ({ best }) => best,
        [`Most ${terms.unit[1]}`]: ({ total }) => total,
        ...Object.fromEntries(terms.counts.map((name) => [`Most ${name}`, countOf(name)])),
      }),
    rows: (league) => league.map((player) => rowOf(columns, player, () => cardOf(player, terms))),
  };
}

function fieldsOf(player: LeaguePlayer, { unit }: LeagueTerms) {
  const { name, games, wins, draws, total, best, counts, realGames } = player;
  const [losses, average] = [lossesOf(player), averageOf(player)];
  return { name, games, wins, draws, losses, [unit[1]]: total, best, average, ...counts, realGames };
}

const opponentFields = ({ opponents }: LeaguePlayer, areComputers: boolean) =>
  opponents
    .filter(({ isComputer }) => isComputer === areComputers)
    .map(({ isComputer: _, ...opponent }) => ({ ...opponent, losses: lossesOf(opponent) }));

export function leagueView(kind: string, terms: LeagueTerms): RecordsView<LeaguePlayer[]> {
  const [title, units] = [capitalised(kind), terms.unit[1]];
  return {
    help: [
      `Tables are in order of wins, then draws, then ${units}. An average is ${units} for each game.`,
      ...(terms.help ? [terms.help] : []),
      'Latest shows the last ten results, with the newest on the right: W is won, D drawn and L lost.',
    ].join(' '),
    pages: () => [leaguePage(title, terms), ...rivalryPages(title, terms)],
    json: (league) => ({
      [kind]: league.map((player) => ({
        ...fieldsOf(player, terms),
        form: player.form,
        headToHead: opponentFields(player, false),
        computers: opponentFields(player, true),
      })),
    }),
    csvFields: ['games', 'wins', 'draws', 'losses', units, 'best', 'average', ...terms.counts, 'realGames'],
    csvRows: (league) =>
      league.map((player) => ({ ...fieldsOf(player, terms), average: Number(averageOf(player).toFixed(2)) })),
  };
}
