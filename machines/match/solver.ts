import { type BallOdds, ballOdds, type Shot } from '../cricket/dice.ts';
import { winningSide } from '../cricket/innings.ts';
import { ballsPerOver } from '../cricket/tally.ts';
import { at, bothSides, type Pair, range, type Side } from '../lists.ts';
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

/** A table's rows are indexed by innings, then by balls left, and then by wickets left. */
export type Table = Pair<Row[][]>;
export type Stage = Omit<Position, 'lead'>;

/** Given a stage, this returns the function that works out each column of that stage's row. */
type RowRule = (now: Stage) => (column: number) => number;

export const rowIn = (table: Table, { batting, ballsLeft, wicketsLeft }: Stage) =>
  at(at(table[batting], ballsLeft), wicketsLeft);

export function rowsAfterBall(table: Table, now: Stage): [survived: Row, dismissed: Row] {
  const next = at(table[now.batting], now.ballsLeft - 1);
  return [at(next, now.wicketsLeft), at(next, now.wicketsLeft - 1)];
}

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
  readonly table: Table = [[], []];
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
    return at(rowIn(this.finished(), position), this.column(position));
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
    return [...rowsAfterBall(this.finished(), position), this.column(position)];
  }

  private finished(): Table {
    while (!this.solved) this.step();
    return this.table;
  }

  column({ batting, lead }: Pick<Position, 'batting' | 'lead'>): number {
    return batting === 0 ? lead - this.openingLead : this.mostRuns + lead;
  }

  /** The chase opens in this column once the first side has hit these runs. It is negative if they are out of reach. */
  private chaseColumn(runsHit: number): number {
    return Math.min(this.mostRuns - this.openingLead - runsHit, this.width - 1);
  }

  /** Only these columns need solving. A chase that is further behind is lost whatever shot is played. */
  private liveColumns(batting: Side, ballsLeft: number): [number, number] {
    const stillToCome = biggestHit * ballsLeft;
    return batting === 0 ? [0, this.mostRuns - stillToCome] : [this.mostRuns - stillToCome, this.mostRuns];
  }

  private *solve(): Generator<void> {
    const chanceAt = this.format.bowling ? withBestMixes : withBestShot;
    const rule: RowRule = (now) => {
      const [survived, dismissed] = rowsAfterBall(this.table, now);
      return (column) => chanceAt(survived, dismissed, column);
    };
    const chaseEnded = new Float64Array(this.width).map(
      (_, column) => winningSide(this.mostRuns, column) ?? 0.5,
    );
    yield* this.fill(this.table, rule, chaseEnded, (chance) => 1 - chance);
  }

  /** Fills a table from the end of the chase. `forFirstSide` turns the chasing side's figure into the other's. */
  *fill(table: Table, rule: RowRule, chaseEnded: Row, forFirstSide: (figure: number) => number) {
    yield* this.fillInnings(table[1], 1, rule, chaseEnded);
    const chaseOpens = at(at(table[1], this.balls), wicketsFor(this.format, 1));
    const firstEnded = chaseEnded.map((_, runs) => forFirstSide(chaseOpens[this.chaseColumn(runs)] ?? 0));
    yield* this.fillInnings(table[0], 0, rule, firstEnded);
  }

  private *fillInnings(rows: Row[][], batting: Side, rule: RowRule, ended: Row) {
    const wickets = wicketsFor(this.format, batting);
    rows.push(Array(wickets + 1).fill(ended));
    for (let ballsLeft = 1; ballsLeft <= this.balls; ballsLeft++) {
      const [from, to] = this.liveColumns(batting, ballsLeft);
      const live = range(wickets, 1).map((wicketsLeft) => {
        const [row, figureAt] = [ended.slice(), rule({ batting, ballsLeft, wicketsLeft })];
        for (let column = from; column <= to; column++) row[column] = figureAt(column);
        return row;
      });
      rows.push([ended, ...live]);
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
