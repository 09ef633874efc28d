import * as v from 'valibot';
import { at, bothSides, otherSide, sum } from '../lists.ts';
import { nameKey } from '../names.ts';
import { whole } from '../schemas.ts';
import { byName, count, groupBy, latest, type PlayedGame } from './played.ts';
import type { BattingResult } from './result.ts';

const outcome = v.picklist(['won', 'drawn', 'lost']);
const standing = { games: whole(0), wins: whole(0), draws: whole(0) };

/** A person, or one of the computer's ways to play. The wins are those of the batter who met them. */
const opponent = v.object({ name: v.string(), isComputer: v.boolean(), ...standing });

export const batterSchema = v.object({
  name: v.string(),
  ...standing,
  realGames: whole(0),
  runs: whole(0),
  best: whole(0),
  fifties: whole(0),
  sixes: whole(0),
  /** The runs of the latest innings, oldest first. */
  form: v.array(v.number()),
  /** How the latest games ended, oldest first. */
  outcomes: v.array(outcome),
  /** How many innings fell in each band of ten runs. The last band has all the higher scores. */
  bands: v.array(v.number()),
  /** Those met most often come first. */
  opponents: v.array(opponent),
});

export type Outcome = v.InferOutput<typeof outcome>;
export type Opponent = v.InferOutput<typeof opponent>;
export type Batter = v.InferOutput<typeof batterSchema>;
export type Standing = Pick<Batter, 'games' | 'wins' | 'draws'>;

export const runsPerBand = 10;
const bandCount = 11;
const formLength = 50;
const outcomesKept = 10;

export const lossesOf = ({ games, wins, draws }: Standing) => games - wins - draws;
export const averageOf = ({ runs, games }: Batter) => runs / games;

type Side = BattingResult['sides'][number];

/** One person's part in one game. */
interface Appearance extends Side {
  readonly against: Side;
  readonly outcome: Outcome;
  readonly isReal: boolean;
}

function appearancesIn({ result: { sides, winner }, dice }: PlayedGame<BattingResult>): Appearance[] {
  return bothSides
    .filter((side) => sides[side].computer === undefined)
    .map((side) => ({
      name: sides[side].name,
      runs: sides[side].runs,
      sixes: sides[side].sixes,
      against: sides[otherSide(side)],
      outcome: winner === undefined ? 'drawn' : winner === side ? 'won' : 'lost',
      isReal: dice === 'real',
    }));
}

const standingOf = (appearances: readonly Appearance[]): Standing => ({
  games: appearances.length,
  wins: count(appearances, ({ outcome }) => outcome === 'won'),
  draws: count(appearances, ({ outcome }) => outcome === 'drawn'),
});

function opponentsIn(appearances: readonly Appearance[]): Opponent[] {
  // The prefix keeps a person called Steady apart from the computer.
  const keyOf = ({ against }: Appearance) =>
    against.computer ? `computer ${against.computer}` : `person ${nameKey(against.name)}`;
  return groupBy(appearances, keyOf)
    .map((meetings) => {
      const { name, computer } = latest(meetings).against;
      return { name: computer ?? name, isComputer: computer !== undefined, ...standingOf(meetings) };
    })
    .sort((one, other) => other.games - one.games || byName(one, other));
}

function bandsOf(scores: readonly number[]): number[] {
  const bands = Array<number>(bandCount).fill(0);
  for (const runs of scores) {
    const band = Math.min(Math.floor(runs / runsPerBand), bandCount - 1);
    bands[band] = at(bands, band) + 1;
  }
  return bands;
}

function batterFrom(appearances: readonly Appearance[]): Batter {
  const scores = appearances.map(({ runs }) => runs);
  return {
    name: latest(appearances).name,
    ...standingOf(appearances),
    realGames: count(appearances, ({ isReal }) => isReal),
    runs: sum(scores),
    best: scores.reduce((best, runs) => Math.max(best, runs)),
    fifties: count(scores, (runs) => runs >= 50),
    sixes: sum(appearances.map(({ sixes }) => sixes)),
    form: scores.slice(-formLength),
    outcomes: appearances.slice(-outcomesKept).map(({ outcome }) => outcome),
    bands: bandsOf(scores),
    opponents: opponentsIn(appearances),
  };
}

/** Everyone who batted in these games, which are oldest first. The order is by wins, then draws, then runs. */
export function leagueOf(games: readonly PlayedGame<BattingResult>[]): Batter[] {
  return groupBy(games.flatMap(appearancesIn), ({ name }) => nameKey(name))
    .map(batterFrom)
    .sort(
      (one, other) =>
        other.wins - one.wins || other.draws - one.draws || other.runs - one.runs || byName(one, other),
    );
}

/** A batter's games against one opponent. */
export interface Rivalry extends Standing {
  readonly name: string;
  readonly opponent: string;
}

const rivalriesIn = (league: readonly Batter[], areComputers: boolean): Rivalry[] =>
  league.flatMap(({ name, opponents }) =>
    opponents
      .filter(({ isComputer }) => isComputer === areComputers)
      .map(({ name: opponent, games, wins, draws }) => ({ name, opponent, games, wins, draws })),
  );

export const againstComputers = (league: readonly Batter[]) => rivalriesIn(league, true);

/** Each pair of people once, from the side of whoever leads. Those who have met most often come first. */
export const headToHead = (league: readonly Batter[]) =>
  rivalriesIn(league, false)
    .filter((each) => (each.wins - lossesOf(each) || byName({ name: each.opponent }, each)) > 0)
    .sort((one, other) => other.games - one.games);
