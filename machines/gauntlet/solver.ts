import { cached } from '../cached.ts';
import { at, type Pair, sum } from '../lists.ts';
import type { Character } from '../roster/character.ts';
import type { Road } from './road.ts';
import { isLost, isWon, priceOf, prizeOf, type Standing, stakeOf, standingAfter } from './rules.ts';
import { type Outcomes, type Row, ThrowOdds } from './throw-odds.ts';

export interface SolvedFight {
  readonly won: Row;
  readonly lost: Row;
  /** All positions in which the next untied round ends the fight have the same chances, and so share this row. */
  readonly lastBlow: Row;
  /** Every other position that the fight can reach has its row here, under its `keyOf`. */
  readonly rows: ReadonlyMap<number, Row>;
}

export interface SolvedGate {
  /** This row holds the chances before the hero picks a foe. */
  readonly row: Row;
  readonly fights: Pair<SolvedFight>;
}

/** A solution is indexed by recruit, and then by gate. */
export type Solution = readonly (readonly SolvedGate[])[];

const isLastBlow = (standing: Standing) =>
  stakeOf(standing) >= Math.max(standing.strengths[0], standing.strengths[1]);
const isOpen = (standing: Standing) => !isWon(standing) && !isLost(standing) && !isLastBlow(standing);

/** While both live, their strengths keep the same total, so the round and the hero's strength identify a position. */
const keyOf = ({ round, strengths }: Standing) => round * (strengths[0] + strengths[1]) + strengths[0];

export function rowAt(fight: SolvedFight, standing: Standing): Row {
  if (isWon(standing)) return fight.won;
  if (isLost(standing)) return fight.lost;
  const row = isLastBlow(standing) ? fight.lastBlow : fight.rows.get(keyOf(standing));
  if (!row) throw new RangeError(`no fight reaches ${standing.strengths} in round ${standing.round}`);
  return row;
}

export function outcomesAt(fight: SolvedFight, standing: Standing): Outcomes {
  const after = (swing: number) => rowAt(fight, standingAfter(standing, swing));
  return { won: after(1), tied: after(0), lost: after(-1) };
}

/** This lists the reachable positions round by round. The list ends because the stake grows every round. */
function openRounds(start: Standing): Standing[][] {
  const rounds = [];
  for (let open = [start].filter(isOpen); open.length > 0; ) {
    rounds.push(open);
    const next = new Map<number, Standing>();
    for (const standing of open) {
      for (let swing = -1; swing <= 1; swing++) {
        const after = standingAfter(standing, swing);
        if (isOpen(after)) next.set(keyOf(after), after);
      }
    }
    open = [...next.values()];
  }
  return rounds;
}

const opening = (hero: Character, foe: Character): Standing => ({
  round: 1,
  strengths: [hero.strength, foe.strength],
});

function* solveFight(hero: Character, foe: Character, purses: number, nextGate: Row) {
  const odds = new ThrowOdds(purses, priceOf(foe));
  const won = nextGate.slice(prizeOf(foe), prizeOf(foe) + purses);
  const lost = new Float64Array(purses);
  const rows = new Map<number, Row>();
  const fight: SolvedFight = { won, lost, lastBlow: odds.weigh({ won, lost }), rows };
  for (const round of openRounds(opening(hero, foe)).toReversed()) {
    for (const standing of round) rows.set(keyOf(standing), odds.weigh(outcomesAt(fight, standing)));
    yield;
  }
  return fight;
}

function* solveRecruit(hero: Character, gates: Road['gates']) {
  const bestPrizes = gates.map((foes) => Math.max(...foes.map(prizeOf)));
  const pursesAt = (gate: number) => hero.skill + sum(bestPrizes.slice(0, gate)) + 1;

  const solved: SolvedGate[] = [];
  let nextGate: Row = new Float64Array(pursesAt(gates.length)).fill(1);
  for (const [gate, [one, other]] of [...gates.entries()].toReversed()) {
    const fights: Pair<SolvedFight> = [
      yield* solveFight(hero, one, pursesAt(gate), nextGate),
      yield* solveFight(hero, other, pursesAt(gate), nextGate),
    ];
    const second = rowAt(fights[1], opening(hero, other));
    nextGate = rowAt(fights[0], opening(hero, one)).map((first, purse) => Math.max(first, at(second, purse)));
    solved.unshift({ row: nextGate, fights });
  }
  return solved;
}

/**
 * The road is solved exactly by dynamic programming, backwards from the last round at the last gate. The generator
 * yields after each round of each fight, so that the caller can handle keys in between.
 */
function* solveRoad({ recruits, gates }: Road): Generator<void, Solution> {
  const solution = [];
  for (const recruit of recruits) solution.push(yield* solveRecruit(recruit, gates));
  return solution;
}

const stepsFor = cached(solveRoad);
const solutions = new WeakMap<Road, Solution>();

/** Each call does one step, and returns `undefined` until the road is solved. The solution is then cached. */
export function stepSolver(road: Road): Solution | undefined {
  if (solutions.has(road)) return solutions.get(road);
  const step = stepsFor(road).next();
  if (step.done) solutions.set(road, step.value);
  return solutions.get(road);
}

/** This runs all the remaining steps at once, so it blocks until the road is solved. */
export function solutionOf(road: Road): Solution {
  for (;;) {
    const solution = stepSolver(road);
    if (solution) return solution;
  }
}
