import type { Delivery, Shot } from '../cricket/dice.ts';
import { atTheCrease } from '../cricket/innings.ts';
import { createSideStream, indexBelow, pickBySeed } from '../dice/stream.ts';
import { at, otherSide, range, type Side, sum } from '../lists.ts';
import type { Sealed } from '../play/game.ts';
import { deliveries, matchups, type PairChoice, type Pairing, pairs } from './bowling.ts';
import { bestMixes } from './odds.ts';
import { type Match, type Readable, readables, type Strategy, shots } from './rules.ts';

// A saved game holds the computer's choices, but a seed must also repeat them in every release.

/** A role is named after what it chooses. */
export type Role = keyof Pairing;
export const roles: readonly Role[] = ['shot', 'delivery'];
export const optionsFor: Readonly<Record<Role, readonly (Delivery | Shot)[]>> = {
  delivery: deliveries,
  shot: shots,
};

export const sideIn = ({ batting }: Match, role: Role): Side =>
  role === 'shot' ? batting : otherSide(batting);

/** Returns the option that is `keys` places to the right of `last`, wrapping round at the end. */
const movedOn = <T>(options: readonly T[], last: T, keys: number) =>
  at(options, (options.indexOf(last) + keys) % options.length);

const movesOn =
  (keys: number) =>
  ({ delivery, shot }: Pairing): Pairing => ({
    delivery: movedOn(deliveries, delivery, keys),
    shot: movedOn(shots, shot, keys),
  });

/** Each choice is the best reply to the other side's choice in this pair. */
export const repliesTo = ({ delivery, shot }: Pairing): Pairing => ({
  delivery: matchups[shot].beatenBy,
  shot: at(
    shots.filter((each) => matchups[each].fedBy === delivery),
    0,
  ),
});

/** Each habit turns the last pair into what either role would choose next. */
const habits = {
  repeats: movesOn(0),
  movesRight: movesOn(1),
  movesLeft: movesOn(2),
  replies: repliesTo,
  copies: ({ delivery, shot }: Pairing): Pairing => ({
    delivery: at(deliveries, shots.indexOf(shot)),
    shot: at(shots, deliveries.indexOf(delivery)),
  }),
};
export type Habit = keyof typeof habits;

/** An opponent has one of its `habits`, by the seed. It follows it on `share` of the balls, and else plays the best mix. */
export const opponents: Readonly<Record<Readable, { share: number; habits: readonly Habit[] }>> = {
  rookie: { share: 0.5, habits: ['repeats'] },
  captain: { share: 0.4, habits: ['movesRight'] },
  veteran: { share: 0.4, habits: ['replies'] },
  mystery: { share: 0.5, habits: ['repeats', 'movesRight', 'movesLeft', 'replies', 'copies'] },
};

export const readableOf = (strategy?: Strategy) => readables.find((each) => each === strategy);
export const habitOf = (strategy: Readable, seed: number) => pickBySeed(opponents[strategy].habits, seed);

/** Returns what the computer's habit would choose next. An innings' first ball has no earlier pair, so it has none. */
export function leanOf(strategy: Readable, match: Match, seed: number): Pairing | undefined {
  const { last } = atTheCrease(match).balls;
  return last?.delivery && habits[habitOf(strategy, seed)]({ delivery: last.delivery, shot: last.shot });
}

/** These are the chances of the computer's three choices. They depend only on the seed and the balls played. */
export function computerMix(strategy: Strategy, match: Match, role: Role, seed: number): readonly number[] {
  const best = bestMixes(match)[role];
  const readable = readableOf(strategy);
  const lean = readable && leanOf(readable, match, seed);
  if (!lean) return best;
  const { share } = opponents[readable];
  return optionsFor[role].map(
    (option, nth) => (1 - share) * at(best, nth) + (option === lean[role] ? share : 0),
  );
}

const steps = 2 ** 30;

/** Each ball and role has its own number from the seed, which undo, resume and the dice cannot disturb. */
function drawFor({ innings }: Match, role: Role, seed: number): number {
  const stream = createSideStream(seed);
  const earlier = roles.length * sum(innings.map(({ balls }) => balls.length)) + roles.indexOf(role);
  for (const _ of range(earlier)) stream.next();
  return indexBelow(steps, stream) / steps;
}

function computerChoice(strategy: Strategy, match: Match, role: Role, seed: number): Delivery | Shot {
  const mix = computerMix(strategy, match, role, seed);
  const drawn = drawFor(match, role, seed) * sum(mix);
  return at(
    optionsFor[role],
    mix.findIndex((_, nth) => drawn < sum(mix.slice(0, nth + 1))),
  );
}

/** The pair is `undefined` until every person has chosen. The computer's part is worked out without `sealed`. */
export function pairFrom(match: Match, sealed: Sealed, seed: number): PairChoice | undefined {
  const [shot, delivery] = roles.map((role) => {
    const { strategy } = match.players[sideIn(match, role)];
    return strategy ? computerChoice(strategy, match, role, seed) : sealed[role];
  });
  return pairs.find((pair) => pair.delivery === delivery && pair.shot === shot);
}
