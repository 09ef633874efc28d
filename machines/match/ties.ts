import { cached } from '../cached.ts';
import { tieTolerance } from '../chance.ts';
import { at } from '../lists.ts';
import type { Format } from './rules.ts';
import {
  chancesByPair,
  chanceWith,
  oddsByPreference,
  type Position,
  rowIn,
  rowsAfterBall,
  type Solver,
  type Stage,
  solverFor,
  type Table,
} from './solver.ts';
import { equilibrium, meanOver } from './zero-sum.ts';

/**
 * This works out the chance of a tie from every position, with perfect play. It is a second pass over the solver's
 * tables, so that a caller who needs only the best shot does not pay for it.
 */
class Ties {
  private readonly table: Table = [[], []];
  private readonly steps = this.solve();
  solved = false;

  constructor(private readonly solver: Solver) {}

  step(): void {
    this.solved = this.steps.next().done === true;
  }

  chance(position: Position): number {
    while (!this.solved) this.step();
    return at(rowIn(this.table, position), this.solver.column(position));
  }

  private *solve(): Generator<void> {
    const { solver } = this;
    while (!solver.solved) yield solver.step();
    const chaseEnded = new Float64Array(solver.width).with(solver.mostRuns, 1);
    yield* solver.fill(
      this.table,
      (now) => this.ruleAt(now),
      chaseEnded,
      (tie) => tie,
    );
  }

  private ruleAt(now: Stage): (column: number) => number {
    const best = rowIn(this.solver.table, now);
    const [chanceIfIn, chanceIfOut] = rowsAfterBall(this.solver.table, now);
    const [tieIfIn, tieIfOut] = rowsAfterBall(this.table, now);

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

    return this.solver.format.bowling ? withBestMixes : withBestShot;
  }
}

const tiesOf = cached((solver: Solver) => new Ties(solver));

export const tiesFor = (format: Format) => tiesOf(solverFor(format));
