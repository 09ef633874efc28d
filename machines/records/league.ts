import * as v from 'valibot';
import { at, sum } from '../lists.ts';
import { nameKey, sameName } from '../names.ts';
import { storedName, whole } from '../schemas.ts';
import { byName, count, groupBy, latest } from './grouping.ts';
import type { LeagueTerms, PlayedGame, Tally } from './tally.ts';

const outcome = v.picklist(['won', 'drawn', 'lost']);
const counts = v.record(v.string(), whole(0));
const standing = { games: whole(0), wins: whole(0), draws: whole(0) };

const sideResult = v.object({
  name: storedName,
  /** This is the computer's strategy, or `undefined` if a person played the side. */
  computer: v.optional(v.string()),
  outcome,
  score: whole(0),
  counts,
});

/** An opponent is a person or a computer strategy. `wins` counts the wins against that opponent. */
const opponent = v.object({ name: v.string(), isComputer: v.boolean(), ...standing });

const player = v.object({
  name: v.string(),
  ...standing,
  realGames: whole(0),
  total: whole(0),
  best: whole(0),
  counts,
  /** `form` and `outcomes` hold only the latest games, oldest first. */
  form: v.array(v.number()),
  outcomes: v.array(outcome),
  /** Each band counts the scores in its range. The last band also takes every higher score. */
  bands: v.array(v.number()),
  opponents: v.array(opponent),
});

export type SideResult = v.InferOutput<typeof sideResult>;
export type Opponent = v.InferOutput<typeof opponent>;
export type LeaguePlayer = v.InferOutput<typeof player>;
type Standing = Pick<LeaguePlayer, 'games' | 'wins' | 'draws'>;

const bandCount = 11;
const formLength = 50;
const outcomesKept = 10;

export const lossesOf = ({ games, wins, draws }: Standing) => games - wins - draws;
export const averageOf = ({ total, games }: LeaguePlayer) => total / games;

/** An appearance is one person's part in one game. */
interface Appearance {
  readonly side: SideResult;
  readonly against: readonly SideResult[];
  readonly isReal: boolean;
}

const appearancesIn = ({ result: sides, dice }: PlayedGame<SideResult[]>): Appearance[] =>
  sides
    .filter(({ computer }) => computer === undefined)
    .map((side) => ({ side, against: sides.filter((other) => other !== side), isReal: dice === 'real' }));

const standingOf = (games: readonly { side: SideResult }[]): Standing => ({
  games: games.length,
  wins: count(games, ({ side }) => side.outcome === 'won'),
  draws: count(games, ({ side }) => side.outcome === 'drawn'),
});

/** The prefix keeps a person called Steady apart from the computer's strategy of that name. */
const opponentKey = ({ name, computer }: SideResult) =>
  computer ? `computer ${computer}` : `person ${nameKey(name)}`;

function opponentsIn(appearances: readonly Appearance[]): Opponent[] {
  const allMeetings = appearances.flatMap(({ side, against }) => against.map((other) => ({ side, other })));
  return groupBy(allMeetings, ({ other }) => opponentKey(other))
    .map((meetings) => {
      const { name, computer } = latest(meetings).other;
      return { name: computer ?? name, isComputer: computer !== undefined, ...standingOf(meetings) };
    })
    .sort((one, other) => other.games - one.games || byName(one, other));
}

function bandsOf(scores: readonly number[], bandWidth: number): number[] {
  const bands = Array<number>(bandCount).fill(0);
  for (const score of scores) {
    const band = Math.min(Math.floor(score / bandWidth), bandCount - 1);
    bands[band] = at(bands, band) + 1;
  }
  return bands;
}

function playerFrom(appearances: readonly Appearance[], terms: LeagueTerms): LeaguePlayer {
  const scores = appearances.map(({ side }) => side.score);
  const totalOf = (name: string) => sum(appearances.map(({ side }) => side.counts[name] ?? 0));
  return {
    name: latest(appearances).side.name,
    ...standingOf(appearances),
    realGames: count(appearances, ({ isReal }) => isReal),
    total: sum(scores),
    best: scores.reduce((best, score) => Math.max(best, score)),
    counts: Object.fromEntries(terms.counts.map((name) => [name, totalOf(name)])),
    form: scores.slice(-formLength),
    outcomes: appearances.slice(-outcomesKept).map(({ side }) => side.outcome),
    bands: bandsOf(scores, terms.bandWidth),
    opponents: opponentsIn(appearances),
  };
}

const byRank = (one: LeaguePlayer, other: LeaguePlayer) =>
  other.wins - one.wins || other.draws - one.draws || other.total - one.total || byName(one, other);

/** A league suits any game in which each side ends with a score and an outcome, however many sides it has. */
export const leagueTally = <State>(
  league: LeagueTerms,
  resultOf: (finished: State) => SideResult[] | undefined,
): Tally<State, SideResult[], LeaguePlayer[]> => ({
  league,
  resultOf,
  resultSchema: v.array(sideResult),
  tableSchema: v.array(player),
  tableOf: (games) =>
    groupBy(games.flatMap(appearancesIn), ({ side }) => nameKey(side.name))
      .map((appearances) => playerFrom(appearances, league))
      .sort(byRank),
  personalBest: (table, name) => table.find((each) => sameName(each.name, name))?.best,
});

export interface Rivalry extends Standing {
  readonly name: string;
  readonly opponent: string;
}

const rivalriesIn = (league: readonly LeaguePlayer[], areComputers: boolean): Rivalry[] =>
  league.flatMap(({ name, opponents }) =>
    opponents
      .filter(({ isComputer }) => isComputer === areComputers)
      .map(({ name: opponent, games, wins, draws }) => ({ name, opponent, games, wins, draws })),
  );

export const againstComputers = (league: readonly LeaguePlayer[]) => rivalriesIn(league, true);

/** Each pair of people is listed once, under whoever leads. The pairs who have met most often come first. */
export const headToHead = (league: readonly LeaguePlayer[]) =>
  rivalriesIn(league, false)
    .filter((each) => (each.wins - lossesOf(each) || byName({ name: each.opponent }, each)) > 0)
    .sort((one, other) => other.games - one.games);
