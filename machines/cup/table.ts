import { at, otherSide, sum } from '../lists.ts';
import { lotOf } from './draw.ts';
import { type Fixture, sideOf } from './fixture.ts';
import type { CupPlan, Entrant } from './plan.ts';

export type TieBreak = 'runDifference' | 'ownGame' | 'lot';

export interface Standing {
  readonly player: Entrant;
  readonly played: number;
  readonly won: number;
  readonly tied: number;
  readonly points: number;
  readonly runDifference: number;
  /** This says what put the player below the one above, if the two are level on points. */
  readonly splitBy?: TieBreak;
}

/** A forfeit is a win with no runs. */
function standingOf(player: Entrant, fixtures: readonly Fixture[]): Standing {
  const own = fixtures.filter(({ players, isDecided }) => isDecided && players.includes(player));
  const won = own.filter(({ winner }) => winner === player).length;
  const tied = own.filter(({ winner }) => !winner).length;
  const margins = own.flatMap((fixture) => {
    const side = sideOf(fixture, player.name);
    return fixture.games.map((runs) => runs[side] - runs[otherSide(side)]);
  });
  return { player, played: own.length, won, tied, points: 2 * won + tied, runDifference: sum(margins) };
}

/** The rows are put in groups of equal value, with the highest first. */
const groupsBy = (rows: readonly Standing[], value: (row: Standing) => number) =>
  [...new Set(rows.map(value))]
    .sort((one, other) => other - one)
    .map((each) => rows.filter((row) => value(row) === each));

/** The first test that tells any of the level players apart splits them, and those still level start again. */
function split(
  level: readonly Standing[],
  fixtures: readonly Fixture[],
  lot: readonly Entrant[],
): Standing[] {
  const among = fixtures.filter(({ players }) =>
    players.every((each) => level.some(({ player }) => player === each)),
  );
  const tests: [TieBreak, (row: Standing) => number][] = [
    ['runDifference', ({ runDifference }) => runDifference],
    ['ownGame', ({ player }) => standingOf(player, among).points],
    ['lot', ({ player }) => -lot.indexOf(player)],
  ];
  for (const [splitBy, value] of tests) {
    const groups = groupsBy(level, value);
    if (groups.length === 1) continue;
    return groups.flatMap((group, nth) => {
      const rows = split(group, fixtures, lot);
      return nth === 0 ? rows : rows.with(0, { ...at(rows, 0), splitBy });
    });
  }
  return [...level];
}

export function tableOf(plan: CupPlan, fixtures: readonly Fixture[]): Standing[] {
  const league = fixtures.filter(({ isLeague }) => isLeague);
  const rows = plan.players.map((player) => standingOf(player, league));
  return groupsBy(rows, ({ points }) => points).flatMap((level) => split(level, league, lotOf(plan)));
}
