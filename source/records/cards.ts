import { withCommas } from '../../machines/input.ts';
import { capitalised } from '../../machines/names.ts';
import {
  type Batter,
  lossesOf,
  type Opponent,
  type Rivalry,
  runsPerBand,
} from '../../machines/records/batting.ts';
import type { Fall, Hero } from '../../machines/records/runs.ts';
import type { Histogram } from '../drawing/histogram.ts';
import { dateOf } from '../text/dates.ts';
import { batterColumns, type Column, heroColumns } from './columns.ts';

export type Figures = readonly (readonly [label: string, value: string])[];

/** All that is known of one row of a table. */
export interface Card {
  readonly title: string;
  /** A sentence or two, for the top. */
  readonly gist: string;
  readonly figures: Figures;
  readonly against: readonly Opponent[];
  /** One or two batters, whose form is drawn. */
  readonly batters: readonly Batter[];
  readonly histogram?: Histogram;
}

const figuresOf = <Item>(columns: readonly Column<Item>[], item: Item): Figures =>
  columns.slice(1).map(({ title, cell }) => [title, cell(item)]);

const computerName = (strategy: string) => `${capitalised(strategy)} computer`;

const scoresOf = ({ bands }: Batter): Histogram => ({
  title: 'Innings, by runs scored',
  bars: bands.map((value, band) => ({
    label: `${band * runsPerBand}${band === bands.length - 1 ? '+' : ''}`,
    value,
  })),
});

export const batterCard = (batter: Batter): Card => ({
  title: batter.name,
  gist: `${batter.name} has won ${withCommas(batter.wins)} of ${withCommas(batter.games)}.`,
  figures: figuresOf(batterColumns, batter),
  against: batter.opponents.map((each) =>
    each.isComputer ? { ...each, name: computerName(each.name) } : each,
  ),
  batters: [batter],
  histogram: scoresOf(batter),
});

function leadIn(rivalry: Rivalry): string {
  const { name, opponent, wins } = rivalry;
  const losses = lossesOf(rivalry);
  if (wins === losses) return `${name} and ${opponent} are level at ${wins}–${losses}.`;
  return wins > losses
    ? `${name} leads ${opponent} ${wins}–${losses}.`
    : `${opponent} leads ${name} ${losses}–${wins}.`;
}

/** For a rivalry whose opponent is one of the computer's ways to play. */
export const computerCard = (rivalry: Rivalry, game: string, batters: readonly Batter[]) =>
  rivalryCard({ ...rivalry, opponent: computerName(rivalry.opponent) }, game, batters.slice(0, 1));

export const rivalryCard = (rivalry: Rivalry, game: string, batters: readonly Batter[]): Card => ({
  title: `${rivalry.name} v ${rivalry.opponent}`,
  gist: leadIn(rivalry),
  figures: [
    ['In', game],
    ['Games', withCommas(rivalry.games)],
    [`Won by ${rivalry.name}`, withCommas(rivalry.wins)],
    [`Won by ${rivalry.opponent}`, withCommas(lossesOf(rivalry))],
    ['Drawn', withCommas(rivalry.draws)],
  ],
  against: [],
  batters,
});

const endingsOf = ({ name, endings }: Hero, markedGate?: number): Histogram => ({
  title: `Where ${name}'s runs ended, by gate`,
  bars: endings.map((value, passed) => ({
    label: passed === endings.length - 1 ? 'Through' : `${passed + 1}`,
    value,
    isMarked: passed + 1 === markedGate,
  })),
});

export const heroCard = (hero: Hero, today: string): Card => ({
  title: hero.name,
  gist: `${hero.name} has got through ${withCommas(hero.completions)} of ${withCommas(hero.runs)}.`,
  figures: figuresOf(heroColumns(today), hero),
  against: [],
  batters: [],
  histogram: endingsOf(hero),
});

export const fallCard = (
  { name, gate, fellTo, time }: Fall,
  hero: Hero | undefined,
  today: string,
): Card => ({
  title: name,
  gist: `${name} fell to ${fellTo} at gate ${gate}.`,
  figures: [['Fell on', dateOf(time)], ...(hero ? figuresOf(heroColumns(today), hero) : [])],
  against: [],
  batters: [],
  histogram: hero && endingsOf(hero, gate),
});
