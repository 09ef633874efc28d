import type { Round } from '../../../encounter/rules.ts';
import { type Modifiers, nextModifiers, playRound, swingOf } from '../../../encounter/rules.ts';
import { emptyHistory } from '../../../history.ts';
import { mapPair, type Pair, type Side } from '../../../lists.ts';
import { defaultPlayers } from '../../../names.ts';
import { type Attribute, isAlive } from '../../../roster/character.ts';

// An example is what the task is given. Its answer always comes from the game's own rules.

export type Attributes = Readonly<Record<Attribute, number>>;

export interface RoundExample {
  readonly characters: Pair<Attributes>;
  readonly throws: Pair<number>;
}

export interface RoundAnswer {
  readonly gaps: Attributes;
  readonly modifiers: Modifiers;
  /** It is `undefined` after a tie. */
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
