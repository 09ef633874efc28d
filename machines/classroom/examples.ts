import type { BallFace, Verdict } from '../cricket/dice.ts';
import { faceBall, hearAppeal, type Innings, openInnings } from '../cricket/innings.ts';
import { offerGame } from '../cricket/offers.ts';
import { type Modifiers, nextModifiers, playRound, type Round, swingOf } from '../encounter/rules.ts';
import { emptyHistory } from '../history.ts';
import { mapPair, type Pair, type Side } from '../lists.ts';
import { defaultPlayers } from '../names.ts';
import type { Attribute } from '../roster/character.ts';
import { isAlive } from '../roster/character.ts';
import type { Slots, TableAfterGame } from '../scores/top-scores.ts';

// An example is what a task is given. Its answer always comes from the games' own rules.

export interface ThrowExample {
  readonly sides: number;
  readonly score: number;
}

export interface AttributeExample {
  readonly d12: number;
  readonly d4: number;
}

export type Attributes = Readonly<Record<Attribute, number>>;

export interface RoundExample {
  readonly characters: Pair<Attributes>;
  readonly throws: Pair<number>;
}

export interface RoundAnswer {
  readonly gaps: Attributes;
  readonly modifiers: Modifiers;
  /** Nobody wins a tie. */
  readonly winner: Side | undefined;
  readonly after: Pair<Attributes & { readonly alive: boolean }>;
}

/** The round as the encounter plays it, for its working. */
export function playedRound({ characters, throws }: RoundExample, names = defaultPlayers): Round {
  const before = mapPair(characters, (character, side) => ({ ...character, name: names[side] }));
  const encounter = { fighters: before, suddenDeath: false, rounds: emptyHistory };
  return {
    before,
    modifiers: nextModifiers(encounter),
    throws,
    after: playRound(encounter, throws).fighters,
  };
}

export function answerRound(example: RoundExample): RoundAnswer {
  const { before, modifiers, throws, after } = playedRound(example);
  const gapIn = (attribute: Attribute) => Math.abs(before[0][attribute] - before[1][attribute]);
  const swing = swingOf(...throws);
  return {
    gaps: { strength: gapIn('strength'), skill: gapIn('skill') },
    modifiers,
    winner: swing === 0 ? undefined : swing > 0 ? 0 : 1,
    after: mapPair(after, (each) => ({ strength: each.strength, skill: each.skill, alive: isAlive(each) })),
  };
}

/** The same round, with the two sides changed over. */
export const mirrored = ({ characters, throws }: RoundExample): RoundExample => ({
  characters: [characters[1], characters[0]],
  throws: [throws[1], throws[0]],
});

/** A face of the Bowl Die. OUT comes with the face of the Appeal Die. */
export interface BallExample {
  readonly face: BallFace;
  readonly verdict?: Verdict;
}

export interface GameExample {
  readonly balls: Pair<readonly BallExample[]>;
}

export function inningsOf(name: string, balls: readonly BallExample[]): Innings {
  return balls.reduce((innings, { face, verdict }) => {
    const bowled = faceBall(innings, { shot: 'bat', face });
    return verdict ? hearAppeal(bowled, verdict) : bowled;
  }, openInnings(name));
}

export const answerGame = ({ balls }: GameExample, names = defaultPlayers): Pair<Innings> =>
  mapPair(balls, (each, side) => inningsOf(names[side], each));

export interface UpdateExample {
  readonly table: Slots;
  readonly runs: Pair<number>;
}

export function answerUpdate({ table, runs }: UpdateExample, names = defaultPlayers): TableAfterGame {
  return offerGame(
    table,
    mapPair(names, (name, side) => ({ ...openInnings(name), runs: runs[side] })),
  );
}
