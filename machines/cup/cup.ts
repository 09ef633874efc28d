import { at, range } from '../lists.ts';
import { firstRound, leaguePairs } from './draw.ts';
import { type CupEvent, type Fixture, finalNumber, fixtureFrom } from './fixture.ts';
import type { CupPlan, Entrant } from './plan.ts';
import { tableOf } from './table.ts';

export interface Cup {
  readonly plan: CupPlan;
  readonly log: readonly CupEvent[];
  /** These are the fixtures whose players are known, in the order that they are due. */
  readonly fixtures: readonly Fixture[];
}

/** A line of the bracket has the player who has reached it, if anyone has yet. */
export type Bracket = readonly (readonly (Entrant | undefined)[])[];

/** The bracket has a column for each round, and a last one for the winner. */
export function knockoutOf({ plan, log }: Omit<Cup, 'fixtures'>): { bracket: Bracket; fixtures: Fixture[] } {
  const fixtures: Fixture[] = [];
  let lines = firstRound(plan);
  const bracket = [lines];
  while (lines.length > 1) {
    const before = lines;
    lines = range(before.length / 2).map((nth) => {
      const [one, other] = before.slice(2 * nth);
      if (!one || !other) return bracket.length === 1 ? one : undefined;
      const fixture = fixtureFrom(log, before.length / 2 + nth, [one, other]);
      fixtures.push(fixture);
      return fixture.winner;
    });
    bracket.push(lines);
  }
  return { bracket, fixtures };
}

function leagueOf({ plan, log }: Omit<Cup, 'fixtures'>): Fixture[] {
  const league = leaguePairs(plan).map((players, nth) =>
    fixtureFrom(log, finalNumber + 1 + nth, players, true),
  );
  if (!league.every(({ isDecided }) => isDecided)) return league;
  const table = tableOf(plan, league);
  return [...league, fixtureFrom(log, finalNumber, [at(table, 0).player, at(table, 1).player])];
}

export const cupFrom = (plan: CupPlan, log: readonly CupEvent[]): Cup => ({
  plan,
  log,
  fixtures: plan.format === 'league' ? leagueOf({ plan, log }) : knockoutOf({ plan, log }).fixtures,
});

export const finalOf = ({ fixtures }: Cup) => fixtures.find(({ number }) => number === finalNumber);
export const championOf = (cup: Cup) => finalOf(cup)?.winner;

export function fixtureCount({ plan: { format, players } }: Cup): number {
  const { length } = players;
  return format === 'league' ? (length * (length - 1)) / 2 + 1 : length - 1;
}

/** The fixtures are in the order played. */
export const decidedIn = ({ fixtures }: Cup) =>
  fixtures.filter(({ isDecided }) => isDecided).sort((one, other) => one.lastEvent - other.lastEvent);

/** This is the place in the log where the player was put off, or -1 if they have not been since they last played. */
export function putOffAt({ log, fixtures }: Cup, player: Entrant): number {
  const place = log.findLastIndex((event) => event.type === 'PUT_OFF' && event.name === player.name);
  const isBack = fixtures.some(
    ({ players, isForfeit, lastEvent }) => players.includes(player) && !isForfeit && lastEvent > place,
  );
  return isBack ? -1 : place;
}

/** These fixtures can be played now. A tie is played again first, and those of a player who was put off come last. */
export function queueOf(cup: Cup): Fixture[] {
  const delay = ({ players }: Fixture) => Math.max(...players.map((player) => putOffAt(cup, player)));
  return cup.fixtures
    .filter(({ isDecided }) => !isDecided)
    .sort((one, other) => delay(one) - delay(other) || other.lastEvent - one.lastEvent);
}

/** These players are still in the cup, and those who play soonest come first. */
export function stillIn(cup: Cup): Entrant[] {
  const queued = queueOf(cup).flatMap(({ players }) => players);
  const isOut = (player: Entrant) =>
    cup.fixtures.some(({ players, winner }) => players.includes(player) && winner && winner !== player);
  const through = cup.plan.format === 'knockout' ? cup.plan.players.filter((player) => !isOut(player)) : [];
  return [...new Set([...queued, ...through])];
}
