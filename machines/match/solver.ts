import { type BallOdds, ballOdds, type Shot } from '../cricket/dice.ts';
import { winningSide } from '../cricket/innings.ts';
import { ballsPerOver } from '../cricket/tally.ts';
import { at, bothSides, type Side } from '../lists.ts';
import { pairDice } from './bowling.ts';
import { biggestHit, type Format, formatOf, headStartFor, shotDice, wicketsFor } from './rules.ts';
import { maximin, type Payoffs } from './zero-sum.ts';

export interface Position {
  readonly batting: Side;
  readonly ballsLeft: number;
  readonly wicketsLeft: number;
  /** The lead is the batting side's runs minus the other side's. */
  readonly lead: number;
}

/** Of shots that are equally good, the earliest here is played. */
export const preference: readonly Shot[] = ['bat', 'block', 'slog'];
export const oddsByPreference = preference.map((shot) => ballOdds(shotDice[shot]));

const oddsByPair = pairDice.map(ballOdds);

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

/** Each pair has one figure, in the order of the table. */
export const chancesByPair = (survived: Row, dismissed: Row, column: number): Payoffs =>
  oddsByPair.map((odds) => chanceWith(odds, survived, dismissed, column));

function withBestShot(survived: Row, dismissed: Row, column: number): number {
  let best = 0;
  for (const odds of oddsByPreference) best = Math.max(best, chanceWith(odds, survived, dismissed, column));
  return best;
}

/** With bowling each ball is a zero-sum game, since whatever chance the batter gains, the bowler loses. */
const withBestMixes = (survived: Row, dismissed: Row, column: number) =>
  maximin(chancesByPair(survived, dismissed, column)).value;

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
  /** The first side leads by this much before a ball is bowled. It is negative if the other has a head start. */
  readonly openingLead: number;
  solved = false;

  constructor(readonly format: Format) {
    this.balls = format.overs * ballsPerOver;
    this.mostRuns = this.balls * biggestHit;
    this.width = this.mostRuns + biggestHit + 1;
    this.openingLead = headStartFor(format, 0) - headStartFor(format, 1);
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
    return chanceWith(at(oddsByPreference, preference.indexOf(shot)), ...this.afterBall(position));
  }

  /** These are the batting side's chances after each pair. */
  payoffs(position: Position): Payoffs {
    return chancesByPair(...this.afterBall(position));
  }

  private afterBall(position: Position): [survived: Row, dismissed: Row, column: number] {
    const next = { ...position, ballsLeft: position.ballsLeft - 1 };
    return [this.row(next), this.row({ ...next, wicketsLeft: next.wicketsLeft - 1 }), this.column(position)];
  }

  column({ batting, lead }: Pick<Position, 'batting' | 'lead'>): number {
    return batting === 0 ? lead - this.openingLead : this.mostRuns + lead;
  }

  /** The chase opens in this column once the first side has hit these runs. It is negative if they are out of reach. */
  chaseColumn(runsHit: number): number {
    return Math.min(this.mostRuns - this.openingLead - runsHit, this.width - 1);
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

    const chaseOpens = at(at(this.rows[1], balls), wicketsFor(this.format, 1));
    const firstEnded = new Float64Array(width).map(
      (_, runs) => 1 - (chaseOpens[this.chaseColumn(runs)] ?? 0),
    );
    yield* this.solveInnings(0, firstEnded);
  }

  private *solveInnings(side: Side, ended: Row) {
    const chanceAt = this.format.bowling ? withBestMixes : withBestShot;
    let later: Row[] = Array(wicketsFor(this.format, side) + 1).fill(ended);
    this.rows[side].push(later);
    for (let ballsLeft = 1; ballsLeft <= this.balls; ballsLeft++) {
      const [from, to] = this.liveColumns(side, ballsLeft);
      later = later.map((survived, wicketsLeft, rows) => {
        if (wicketsLeft === 0) return ended;
        const [row, dismissed] = [ended.slice(), at(rows, wicketsLeft - 1)];
        for (let column = from; column <= to; column++) row[column] = chanceAt(survived, dismissed, column);
        return row;
      });
      this.rows[side].push(later);
      yield;
    }
  }
}

let latest: Solver | undefined;

const isSameFormat = (one: Format, other: Format) =>
  one.overs === other.overs &&
  !one.bowling === !other.bowling &&
  bothSides.every(
    (side) =>
      wicketsFor(one, side) === wicketsFor(other, side) &&
      headStartFor(one, side) === headStartFor(other, side),
  );

/** Only the latest format's solver is cached, since the largest takes 14 MB. */
export function solverFor(format: Format): Solver {
  if (!latest || !isSameFormat(latest.format, format)) latest = new Solver(formatOf(format));
  return latest;
}
