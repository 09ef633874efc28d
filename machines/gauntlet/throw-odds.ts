import { d6 } from '../dice/numbered.ts';
import { at, range, type Side } from '../lists.ts';
import { heroSide } from './rules.ts';

/** The chance of completing the run, for each purse from 0 up. */
export type Row = Float64Array;

/** What a round leads to. With no `tied`, a tie leads back to the same position. */
export interface Outcomes {
  readonly won: Row;
  readonly tied?: Row;
  readonly lost: Row;
}

const faces = d6.sides.length;

/**
 * The chances within one round. A solve weighs about 15,000 rounds, so each one overwrites the last.
 *
 * Throwing the foe's die against a 2 is as good as throwing the hero's against a 5, so one table serves both.
 */
export class ThrowOdds {
  /**
   * The chance after paying to throw the hero's die again: for each purse before paying, and each face that
   * the foe's die shows. It stays 0 for a purse that cannot pay, which is never better than letting it stand.
   */
  private readonly again: Float64Array;

  constructor(
    purses: number,
    private readonly price: number,
  ) {
    this.again = new Float64Array((purses + price) * faces);
  }

  /** The chance while one side's die is in the air and the other shows this face. */
  inAir(side: Side, purse: number, otherFace: number): number {
    return at(
      this.again,
      (purse + this.price) * faces + (side === heroSide ? otherFace - 1 : faces - otherFace),
    );
  }

  /** Gives the chance before either die is thrown. It works up from the empty purse, which has no choices. */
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

      // The throws that are not tied come first, since the worth of a tie may depend on them.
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
   * Solves x = (untied + Σ max(x, rethrow)) / 36, where each of the six ties may stand or be thrown again.
   * The best play throws again on the ties where that is worth most, so it is enough to try them in order.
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
