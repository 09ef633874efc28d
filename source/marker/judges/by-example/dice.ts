import { createStream, indexBelow } from '../../../../machines/dice/stream.ts';
import { range } from '../../../../machines/lists.ts';

/** The face of each throw. `nth` counts the earlier throws of that size, so different sizes may come in any order. */
export type Dice = (sides: number, nth: number) => number;

/** One throw shows the highest face, and the rest show a middle one. This tells which throw a value comes from. */
export function oneApart(apart: number): Dice {
  return (sides, nth) => (nth === apart ? sides : Math.ceil(sides / 2));
}

/** The lowest and the highest throws that are not all equal. A rule about odd totals or doubles has its edge there. */
export const nearlyEqual: readonly Dice[] = [
  (sides, nth) => Math.min(sides, nth === 0 ? 2 : 1),
  (sides, nth) => Math.max(1, nth === 0 ? sides - 1 : sides),
];

/** An odd seed often repeats a face, since doubles and ties are rare in fair throws. */
export function seeded(seed: number): Dice {
  return function face(sides, nth): number {
    const stream = createStream((seed * 1009 + sides) * 1009 + nth);
    const isRepeat = seed % 2 === 1 && nth > 0 && indexBelow(2, stream) === 0;
    return isRepeat ? face(sides, nth - 1) : indexBelow(sides, stream) + 1;
  };
}

/** Other orders for the throws of a round: each moved along, or all reversed. Each gives the throw to use as the nth. */
export const otherOrders = range(5, 2).flatMap((round) => [
  ...range(round - 1, 1).map((turn) => (nth: number) => nth - (nth % round) + ((nth + turn) % round)),
  (nth: number) => nth - (nth % round) + (round - 1 - (nth % round)),
]);

/** Other ways to number the faces of a die: moved round, or reversed and moved round. */
export const otherNumberings = (size: number) =>
  range(Math.min(size, 6))
    .flatMap((turn) => [
      (face: number) => ((face - 1 + turn) % size) + 1,
      (face: number) => ((size - face + turn) % size) + 1,
    ])
    .slice(1);
