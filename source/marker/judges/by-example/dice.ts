import { createStream, indexBelow } from '../../../../machines/dice/stream.ts';

/** The face of each throw. `nth` counts the earlier throws of that size, so different sizes may come in any order. */
export type Dice = (sides: number, nth: number) => number;

/** A die that is too small for this face shows its highest. */
export const allShowing =
  (face: number): Dice =>
  (sides) =>
    Math.min(face, sides);

/** One throw shows the highest face, and the rest show a middle one. This tells which throw a value comes from. */
export const oneApart =
  (apart: number): Dice =>
  (sides, nth) =>
    nth === apart ? sides : Math.ceil(sides / 2);

/** The lowest or the highest throws that are not all equal. A rule about odd totals or doubles has its edge there. */
export const nearly =
  (end: 'lowest' | 'highest'): Dice =>
  (sides, nth) =>
    end === 'lowest' ? Math.min(sides, nth === 0 ? 2 : 1) : Math.max(1, nth === 0 ? sides - 1 : sides);

/** An odd seed often repeats a face, since doubles and ties are rare in fair throws. */
export function seeded(seed: number): Dice {
  const face: Dice = (sides, nth) => {
    const stream = createStream((seed * 1009 + sides) * 1009 + nth);
    const isRepeat = seed % 2 === 1 && nth > 0 && indexBelow(2, stream) === 0;
    return isRepeat ? face(sides, nth - 1) : indexBelow(sides, stream) + 1;
  };
  return face;
}

/** The same throws, with the faces of one size of die moved round by `turn`, and perhaps reversed. */
export const renumbered =
  (dice: Dice, size: number, turn: number, isReversed: boolean): Dice =>
  (sides, nth) => {
    if (sides !== size) return dice(sides, nth);
    const face = ((dice(sides, nth) - 1 + turn) % sides) + 1;
    return isReversed ? sides + 1 - face : face;
  };

/** The same throws, after some first ones of one size that the program throws and never uses. */
export const skipping =
  (dice: Dice, size: number, count: number): Dice =>
  (sides, nth) =>
    dice(sides, sides === size ? Math.max(0, nth - count) : nth);
