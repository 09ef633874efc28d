import { d6 } from '../dice/numbered.ts';
import { at, range, type Side } from '../lists.ts';
import { heroSide } from './rules.ts';

/** A row holds the chance of completing the run for each size of purse, from 0 up. */
export type Row = Float64Array;

/** These rows follow each result of a round. If `tied` is `undefined`, a tie leads back to the same position. */
export interface Outcomes {
  readonly won: Row;
  readonly tied?: Row;
  readonly lost: Row;
}

const faces = d6.sides.length;

/**
 * This works out the chances within one round. Solving a road weighs about 15,000 rounds, so they all reuse one table.
 * Throwing the foe's die against a 2 is as good as throwing the hero's against a 5, so that table serves both dice.
 */
export class ThrowOdds {
  /**
   * The table holds the chance after paying to throw the hero's die again, by the purse before paying and the foe's
   * face. It stays 0 for a purse that cannot pay, so that paying never looks better than accepting the dice.
   */
  private readonly again: Float64Array;

  constructor(
    purses: number,
    private readonly price: number,
  ) {
    this.again = new Float64Array((purses + price) * faces);
  }

  /** This is the chance while one side's die is being thrown and the other die shows `otherFace`. */
  inAir(side: Side, purse: number, otherFace: number): number {
    return at(
      this.again,
      (purse + this.price) * faces + (side === heroSide ? otherFace - 1 : faces - otherFace),
    );
  }

  /** The row is the chance before either die is thrown. Each purse depends on smaller ones, so 0 comes first. */
  weigh({ won, tied, lost }: Outcomes): Row {
    const { again, price } = this;
    const sides = faces;
    const fresh = new Float64Array(won.length);

    for (let purse = 0; purse < won.length; purse++) {
      // Faces count from 0 here. The cell for the hero's die is `first + theirs`, and for the foe's `last - mine`.
      const first = purse * sides;
      const last = first + sides - 1;
      const paid = first + price * sides;
      const ifWon = won[purse] ?? 0;
      const ifLost = lost[purse] ?? 0;

      // Untied throws are summed first, since the value of a tie may depend on them.
      let untied = 0;
      for (let theirs = 0; theirs < sides; theirs++) {
        const standOrMine = Math.max(ifLost, again[first + theirs] ?? 0);
        let total = (sides - 1 - theirs) * ifWon;
        for (let mine = 0; mine < theirs; mine++) total += Math.max(standOrMine, again[last - mine] ?? 0);
        again[paid + theirs] = total;
        untied += total;
      }

      const ifTied = tied?.[purse] ?? this.fixedPoint(untied, first, last);
      let ties = 0;
      for (let face = 0; face < sides; face++) {
        const tie = Math.max(ifTied, again[first + face] ?? 0, again[last - face] ?? 0);
        again[paid + face] = ((again[paid + face] ?? 0) + tie) / sides;
        ties += tie;
      }
      fresh[purse] = (untied + ties) / (sides * sides);
    }
    return fresh;
  }

  /**
   * A tie may lead back to the same position, so its value x solves x = (untied + Σ max(x, rethrow)) / 36 over the six
   * ties. The best play throws again on the ties where that is worth most, so it is enough to try them in order.
   */
  private fixedPoint(untied: number, first: number, last: number): number {
    const rethrows = range(faces).map((face) =>
      Math.max(at(this.again, first + face), at(this.again, last - face)),
    );
    let total = untied;
    let ways = faces * faces - faces;
    for (const chance of rethrows.toSorted((one, other) => other - one)) {
      if (chance <= total / ways) break;
      total += chance;
      ways++;
    }
    return total / ways;
  }
}
