import { tieTolerance } from '../chance.ts';
import { at, type Side } from '../lists.ts';
import { type Format, wicketsFor } from './rules.ts';
import {
  chancesByPair,
  chanceWith,
  oddsByPreference,
  type Position,
  type Row,
  type Solver,
  solverFor,
} from './solver.ts';
import { equilibrium, meanOver } from './zero-sum.ts';

/**
 * This works out the chance of a tie from every position, with perfect play. It is a second pass over the solver's
 * tables, so that a caller who needs only the best shot does not pay for it.
 */
class Ties {
  private readonly rows: [Row[][], Row[][]] = [[], []];
  private readonly steps = this.solve();
  solved = false;

  constructor(private readonly solver: Solver) {}

  step(): void {
    this.solved = this.steps.next().done === true;
  }

  chance(position: Position): number {
    while (!this.solved) this.step();
    return at(this.row(position), this.solver.column(position));
  }

  private row({ batting, ballsLeft, wicketsLeft }: Omit<Position, 'lead'>): Row {
    return at(at(this.rows[batting], ballsLeft), wicketsLeft);
  }

  private *solve(): Generator<void> {
    while (!this.solver.solved) yield this.solver.step();
    const { balls, mostRuns, width, format } = this.solver;
    const chaseEnded = new Float64Array(width).with(mostRuns, 1);
    yield* this.solveInnings(1, chaseEnded);

    const chaseOpens = this.row({ batting: 1, ballsLeft: balls, wicketsLeft: wicketsFor(format, 1) });
    const firstEnded = new Float64Array(width).map(
      (_, runs) => chaseOpens[this.solver.chaseColumn(runs)] ?? 0,
    );
    yield* this.solveInnings(0, firstEnded);
  }

  private *solveInnings(batting: Side, ended: Row) {
    let later: Row[] = Array(wicketsFor(this.solver.format, batting) + 1).fill(ended);
    this.rows[batting].push(later);
    for (let ballsLeft = 1; ballsLeft <= this.solver.balls; ballsLeft++) {
      later = later.map((_, wicketsLeft) =>
        wicketsLeft === 0 ? ended : this.solveRow({ batting, ballsLeft, wicketsLeft }, ended),
      );
      this.rows[batting].push(later);
      yield;
    }
  }

  private solveRow(now: Omit<Position, 'lead'>, ended: Row): Row {
    const { solver } = this;
    const survived = { ...now, ballsLeft: now.ballsLeft - 1 };
    const dismissed = { ...survived, wicketsLeft: now.wicketsLeft - 1 };
    const [best, chanceIfIn, chanceIfOut] = [solver.row(now), solver.row(survived), solver.row(dismissed)];
    const [tieIfIn, tieIfOut] = [this.row(survived), this.row(dismissed)];
    const [from, to] = solver.liveColumns(now.batting, now.ballsLeft);

    function withBestShot(column: number): number {
      const enough = at(best, column) - tieTolerance;
      const played = oddsByPreference.findIndex(
        (odds) => chanceWith(odds, chanceIfIn, chanceIfOut, column) >= enough,
      );
      return chanceWith(at(oddsByPreference, played), tieIfIn, tieIfOut, column);
    }
    const withBestMixes = (column: number) =>
      meanOver(
        chancesByPair(tieIfIn, tieIfOut, column),
        equilibrium(chancesByPair(chanceIfIn, chanceIfOut, column)),
      );

    const tieAt = solver.format.bowling ? withBestMixes : withBestShot;
    const row = ended.slice();
    for (let column = from; column <= to; column++) row[column] = tieAt(column);
    return row;
  }
}

/** The map is weak, so that a table of ties is freed along with its solver. */
const tables = new WeakMap<Solver, Ties>();

export function tiesFor(format: Format): Ties {
  const solver = solverFor(format);
  const ties = tables.get(solver) ?? new Ties(solver);
  tables.set(solver, ties);
  return ties;
}
