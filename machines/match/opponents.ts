import type { Delivery, Shot } from '../cricket/dice.ts';
import { atTheCrease } from '../cricket/innings.ts';
import { createSideStream, indexBelow } from '../dice/stream.ts';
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

interface Habit {
  /** The opponent follows its habit on this share of balls, and plays the best mix on the rest. */
  readonly share: number;
  after(last: Pairing): Pairing;
}

const nextOf = <T>(options: readonly T[], last: T) =>
  at(options, (options.indexOf(last) + 1) % options.length);

/** Each choice is the best reply to the other side's choice in this pair. */
export const repliesTo = ({ delivery, shot }: Pairing): Pairing => ({
  delivery: matchups[shot].beatenBy,
  shot: at(
    shots.filter((each) => matchups[each].fedBy === delivery),
    0,
  ),
});

export const habits: Readonly<Record<Readable, Habit>> = {
  rookie: { share: 0.5, after: (last) => last },
  captain: {
    share: 0.4,
    after: ({ delivery, shot }) => ({ delivery: nextOf(deliveries, delivery), shot: nextOf(shots, shot) }),
  },
  veteran: { share: 0.4, after: repliesTo },
};

export const readableOf = (strategy?: Strategy) => readables.find((each) => each === strategy);

/** The first ball of an innings follows from nothing, since the roles have only just been taken up. */
export function leanOf(strategy: Readable, match: Match): Pairing | undefined {
  const { last } = atTheCrease(match).balls;
  return last?.delivery && habits[strategy].after({ delivery: last.delivery, shot: last.shot });
}

/** These are the chances of the computer's three choices. They depend only on balls that have been played. */
export function computerMix(strategy: Strategy, match: Match, role: Role): readonly number[] {
  const best = bestMixes(match)[role];
  const readable = readableOf(strategy);
  const lean = readable && leanOf(readable, match);
  if (!lean) return best;
  const { share } = habits[readable];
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
  const mix = computerMix(strategy, match, role);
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
