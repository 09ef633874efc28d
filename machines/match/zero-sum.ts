import { at, range } from '../lists.ts';

/** These are the nine payoffs of a game with three choices a side, row by row. The row player wants them high. */
export type Payoffs = readonly number[];

/** A mix is the chance of making each of three choices. */
export type Mix = readonly [number, number, number];

/** A smaller gain is only rounding, and must not make the mix a more predictable one. */
const rounding = 1e-14;

/**
 * This finds the row player's best mix, and the value that it earns on average whichever column is played. A mix's
 * worst payoff is the least of three linear functions, so it peaks where all three are equal, where two are equal and a
 * row is unused, or at a single row. Every such point is tried and judged by what it really guarantees, so equal rows
 * and singular games need no special case.
 */
export function maximin(payoffs: Payoffs): { mix: Mix; value: number } {
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0] = payoffs;
  let mix: Mix = [1, 0, 0];
  let value = -Infinity;

  // The weights may have any scale. They make a mix only if they all have the same sign.
  function consider(top: number, middle: number, bottom: number): void {
    const total = top + middle + bottom;
    const x = top / total;
    const y = middle / total;
    const z = bottom / total;
    if (!(x >= 0 && y >= 0 && z >= 0)) return;
    const worst = Math.min(x * a + y * d + z * g, x * b + y * e + z * h, x * c + y * f + z * i);
    if (worst <= value + rounding) return;
    value = worst;
    mix = [Math.abs(x), Math.abs(y), Math.abs(z)];
  }

  // The arguments are the gaps between two columns, which each of these mixes of two rows cancels.
  function considerLevelling(top: number, middle: number, bottom: number): void {
    consider(middle, -top, 0);
    consider(bottom, 0, -top);
    consider(0, bottom, -middle);
  }

  consider(1, 1, 1);
  consider(
    (d - e) * (g - i) - (g - h) * (d - f),
    (g - h) * (a - c) - (a - b) * (g - i),
    (a - b) * (d - f) - (d - e) * (a - c),
  );
  considerLevelling(a - b, d - e, g - h);
  considerLevelling(a - c, d - f, g - i);
  considerLevelling(b - c, e - f, h - i);
  consider(1, 0, 0);
  consider(0, 1, 0);
  consider(0, 0, 1);
  return { mix, value };
}

const transposed = range(9).map((place) => 3 * (place % 3) + Math.floor(place / 3));

/** Neither player can gain by leaving these mixes. */
export const equilibrium = (payoffs: Payoffs): { rows: Mix; columns: Mix } => ({
  rows: maximin(payoffs).mix,
  columns: maximin(transposed.map((place) => -at(payoffs, place))).mix,
});

/** This is the average of nine figures, one for each cell, when both players mix their choices. */
export const meanOver = (figures: Payoffs, { rows, columns }: { rows: Mix; columns: Mix }) =>
  figures.reduce(
    (total, figure, place) => total + at(rows, Math.floor(place / 3)) * at(columns, place % 3) * figure,
    0,
  );
