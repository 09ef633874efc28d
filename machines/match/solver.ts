import type { Shot } from '../cricket/dice.ts';
import { type BallOdds, ballOdds } from '../cricket/dice.ts';
import { winningSide } from '../cricket/innings.ts';
import { ballsPerOver } from '../cricket/tally.ts';
import { at, type Side } from '../lists.ts';
import { biggestHit, type Format, shotDice } from './rules.ts';

export interface Position {
  readonly batting: Side;
  readonly ballsLeft: number;
  readonly wicketsLeft: number;
  /** The lead is the batting side's runs minus the other side's. */
  readonly lead: number;
}

/** Shots whose chances differ by less than this are equally good, and `preference` then decides. */
export const tieTolerance = 1e-12;
export const preference: readonly Shot[] = ['bat', 'block', 'slog'];
export const oddsByPreference = preference.map((shot) => ballOdds(shotDice[shot]));

export const canDrawLevel = ({ lead, ballsLeft }: Position) => lead + biggestHit * ballsLeft >= 0;

/** A row holds the batting side's chance for each lead, starting from the lowest lead that is possible. */
export type Row = Float64Array;

export function chanceWith(
  { wicket, scores }: BallOdds,
  survived: Row,
  dismissed: Row,
  column: number,
): number {
  let total = wicket * (dismissed[column] ?? 0);
  for (const { runs, chance } of scores) total += chance * (survived[column + runs] ?? 0);
  return total;
}

function bestRow(survived: Row, dismissed: Row, ended: Row, from: number, to: number): Row {
  const row = ended.slice();
  for (let column = from; column <= to; column++) {
    let best = 0;
    for (const odds of oddsByPreference) best = Math.max(best, chanceWith(odds, survived, dismissed, column));
    row[column] = best;
  }
  return row;
}

/**
 * The match is solved exactly by dynamic programming, backwards from the last ball of the chase. The solver works in
 * small steps, so that the caller can handle keys in between.
 */
export class Solver {
  /** The rows are indexed by innings, then by balls left, and then by wickets left. */
  private readonly rows: [Row[][], Row[][]] = [[], []];
  private readonly steps = this.solve();
  readonly balls: number;
  readonly mostRuns: number;
  readonly width: number;
  solved = false;

  constructor(readonly format: Format) {
    this.balls = format.overs * ballsPerOver;
    this.mostRuns = this.balls * biggestHit;
    this.width = this.mostRuns + biggestHit + 1;
  }

  step(): void {
    this.solved = this.steps.next().done === true;
  }

  /** This is the batting side's chance if both sides play perfectly from here. */
  chance(position: Position): number {
    return at(this.row(position), this.column(position));
  }

  /** This is the batting side's chance if it plays this shot next. */
  chanceAfter(shot: Shot, position: Position): number {
    const next = { ...position, ballsLeft: position.ballsLeft - 1 };
    const dismissed = this.row({ ...next, wicketsLeft: next.wicketsLeft - 1 });
    const odds = at(oddsByPreference, preference.indexOf(shot));
    return chanceWith(odds, this.row(next), dismissed, this.column(position));
  }

  column({ batting, lead }: Pick<Position, 'batting' | 'lead'>): number {
    return batting === 0 ? lead : this.mostRuns + lead;
  }

  /** Only these columns need solving. A chase that is further behind is lost whatever shot is played. */
  liveColumns(batting: Side, ballsLeft: number): [number, number] {
    const stillToCome = biggestHit * ballsLeft;
    return batting === 0 ? [0, this.mostRuns - stillToCome] : [this.mostRuns - stillToCome, this.mostRuns];
  }

  row({ batting, ballsLeft, wicketsLeft }: Omit<Position, 'lead'>): Row {
    while (!this.solved) this.step();
    return at(at(this.rows[batting], ballsLeft), wicketsLeft);
  }

  private *solve(): Generator<void> {
    const { balls, mostRuns, width } = this;

    const chaseEnded = new Float64Array(width).map((_, column) => winningSide(mostRuns, column) ?? 0.5);
    yield* this.solveInnings(1, chaseEnded);

    const chaseOpens = at(at(this.rows[1], balls), this.format.wickets);
    const firstEnded = new Float64Array(width).map((_, runs) => 1 - (chaseOpens[mostRuns - runs] ?? 0));
    yield* this.solveInnings(0, firstEnded);
  }

  private *solveInnings(side: Side, ended: Row) {
    let later: Row[] = Array(this.format.wickets + 1).fill(ended);
    this.rows[side].push(later);
    for (let ballsLeft = 1; ballsLeft <= this.balls; ballsLeft++) {
      const [from, to] = this.liveColumns(side, ballsLeft);
      later = later.map((survived, wicketsLeft, rows) =>
        wicketsLeft === 0 ? ended : bestRow(survived, at(rows, wicketsLeft - 1), ended, from, to),
      );
      this.rows[side].push(later);
      yield;
    }
  }
}

let latest: Solver | undefined;

/** Only the latest format's solver is cached, since the largest takes 14 MB. */
export function solverFor({ overs, wickets }: Format): Solver {
  if (latest?.format.overs !== overs || latest.format.wickets !== wickets) {
    latest = new Solver({ overs, wickets });
  }
  return latest;
}
