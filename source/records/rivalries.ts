import { withCommas } from '../../machines/input.ts';
import { capitalised, sameName } from '../../machines/names.ts';
import {
  againstComputers,
  headToHead,
  type LeaguePlayer,
  lossesOf,
  type Rivalry,
} from '../../machines/records/league.ts';
import type { LeagueTerms } from '../../machines/records/tally.ts';
import { type Card, type Column, numberColumn, type Page, rowOf, textColumn } from './view.ts';

export const computerName = (strategy: string) => `${capitalised(strategy)} computer`;

function whoLeads(rivalry: Rivalry): string {
  const { name, opponent, wins } = rivalry;
  const losses = lossesOf(rivalry);
  if (wins === losses) return `${name} and ${opponent} are level at ${wins}–${losses}.`;
  return wins > losses
    ? `${name} leads ${opponent} ${wins}–${losses}.`
    : `${opponent} leads ${name} ${losses}–${wins}.`;
}

/** Every league adds its rows to the same two pages, so a column says which game a row is from. */
export function rivalryPages(game: string, terms: LeagueTerms): Page<LeaguePlayer[]>[] {
  const columns: readonly Column<Rivalry>[] = [
    textColumn('Name', ({ name }) => name),
    textColumn('Against', ({ opponent }) => opponent),
    textColumn('Game', () => game, 1),
    numberColumn('Played', ({ games }) => games, 3),
    numberColumn('Won', ({ wins }) => wins),
    numberColumn('Drawn', ({ draws }) => draws, 2),
    numberColumn('Lost', lossesOf),
  ];
  const cardOf = (rivalry: Rivalry, league: readonly LeaguePlayer[], people: readonly string[]): Card => ({
    title: `${rivalry.name} v ${rivalry.opponent}`,
    summary: whoLeads(rivalry),
    figures: [
      ['Game', game],
      ['Played', withCommas(rivalry.games)],
      [`Won by ${rivalry.name}`, withCommas(rivalry.wins)],
      [`Won by ${rivalry.opponent}`, withCommas(lossesOf(rivalry))],
      ['Drawn', withCommas(rivalry.draws)],
    ],
    form: { terms, players: people.flatMap((name) => league.filter((each) => sameName(each.name, name))) },
  });
  return [
    {
      title: 'Head to head',
      advice: 'Finish a game against a friend, and the score between you is kept here.',
      headings: columns,
      rows: (league) =>
        headToHead(league).map((each) =>
          rowOf(columns, each, () => cardOf(each, league, [each.name, each.opponent])),
        ),
    },
    {
      title: 'Computers',
      advice: 'Finish a game against the computer, and the score between you is kept here.',
      headings: columns,
      rows: (league) =>
        againstComputers(league).map((each) =>
          rowOf(columns, { ...each, opponent: capitalised(each.opponent) }, () =>
            cardOf({ ...each, opponent: computerName(each.opponent) }, league, [each.name]),
          ),
        ),
    },
  ];
}
