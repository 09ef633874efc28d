import { createSideStream, createStream, drawFrom } from '../dice/stream.ts';
import { at, mapPair, type Pair, range } from '../lists.ts';
import type { CupPlan, Entrant } from './plan.ts';

// A saved cup is replayed from its seed, so no change to this file may alter its results.

const drawOf = ({ players, seed }: CupPlan) => drawFrom(players, players.length, createStream(seed));

/** The lot breaks ties in the table. It has its own stream, so that it cannot be guessed from the draw. */
export const lotOf = ({ players, seed }: CupPlan) =>
  drawFrom(players, players.length, createSideStream(seed));

/** This is the circle method: one player stays, the rest move round a place, and opposite places meet. */
function evenRounds(count: number): Pair<number>[] {
  const last = count - 1;
  return range(last).flatMap((round) =>
    range(count / 2).map(
      (step): Pair<number> => [(round + step) % last, step === 0 ? last : (round - step + last) % last],
    ),
  );
}

/**
 * With an odd number, the circle method would make some players play twice running. Walecki's construction splits the
 * pairs into zigzag tours of all the players, and taking every second pair of a tour keeps each player's games apart.
 */
function oddRounds(count: number): Pair<number>[] {
  const last = count - 1;
  return range(last / 2).flatMap((start) => {
    const tour = [
      last,
      ...range(last).map((nth) => (start + (nth % 2 ? (nth + 1) / 2 : last - nth / 2)) % last),
      last,
    ];
    return range(count).map(
      (nth): Pair<number> => [at(tour, (2 * nth) % count), at(tour, ((2 * nth) % count) + 1)],
    );
  });
}

/** Everyone meets once. The first of a pair bats first, which each player does in half of their games, give or take one. */
export function leaguePairs(plan: CupPlan): Pair<Entrant>[] {
  const draw = drawOf(plan);
  return (draw.length % 2 ? oddRounds : evenRounds)(draw.length).map(([one, other]) => {
    const keepsOrder = one < other === ((one + other) % 2 === 1);
    return mapPair(keepsOrder ? [one, other] : [other, one], (place) => at(draw, place));
  });
}

/** This orders a bracket so that the first drawn meets the last, the second meets the second last, and so on. */
const placesFor = (size: number): number[] =>
  size === 1 ? [0] : placesFor(size / 2).flatMap((place) => [place, size - 1 - place]);

/**
 * These are the lines of a knockout's first round, and an empty one is a bye. Byes go to those who were drawn first,
 * so they never meet each other, and are spread evenly over the halves and quarters of the bracket.
 */
export function firstRound(plan: CupPlan): (Entrant | undefined)[] {
  const draw = drawOf(plan);
  return placesFor(2 ** Math.ceil(Math.log2(draw.length))).map((place) => draw[place]);
}
