import { append, type History } from '../history.ts';
import { InputError } from '../input.ts';
import { mapPair, type Pair } from '../lists.ts';
import type { Attribute } from '../roster/character.ts';
import { type Character, isAlive } from '../roster/character.ts';

export const pointsPerModifier = 5;

export interface EncounterSetup {
  readonly fighters: Pair<Character>;
  readonly suddenDeath: boolean;
}

export const fifthOf = (points: number) => Math.floor(points / pointsPerModifier);
const modifierFor = (one: number, other: number) => fifthOf(Math.abs(one - other));

/** `round` counts from 1. */
export function strengthModifier(one: number, other: number, suddenDeath: boolean, round: number): number {
  return Math.max(modifierFor(one, other), suddenDeath ? round : 0);
}

/** The swing is 1 if the first throw is higher, -1 if the second is higher, and 0 for a tie. */
export const swingOf = (firstThrow: number, secondThrow: number) => Math.sign(firstThrow - secondThrow);

/** Real dice can raise a skill without end, so it is capped at a whole number that can still be stored. */
export const changedBy = (attribute: number, change: number) =>
  Math.min(Math.max(attribute + change, 0), Number.MAX_SAFE_INTEGER);

export const isStalemateAt = (one: number, other: number, suddenDeath: boolean) =>
  !suddenDeath && modifierFor(one, other) === 0;

export type Modifiers = Readonly<Record<Attribute, number>>;

export interface Round {
  readonly before: Pair<Character>;
  readonly modifiers: Modifiers;
  readonly throws: Pair<number>;
  readonly after: Pair<Character>;
}

export interface Encounter extends EncounterSetup {
  readonly rounds: History<Round>;
  /** The first character's throw is held here until the second character has thrown. */
  readonly firstThrow?: number;
}

export function nextModifiers({ fighters: [first, second], suddenDeath, rounds }: Encounter): Modifiers {
  return {
    strength: strengthModifier(first.strength, second.strength, suddenDeath, rounds.length + 1),
    skill: modifierFor(first.skill, second.skill),
  };
}

export function playRound(encounter: Encounter, throws: Pair<number>): Encounter {
  const { fighters: before, suddenDeath, rounds } = encounter;
  const modifiers = nextModifiers(encounter);
  const swing = swingOf(...throws);
  const after = mapPair(before, ({ name, strength, skill }, side) => {
    const sign = side === 0 ? swing : -swing;
    return {
      name,
      strength: changedBy(strength, sign * modifiers.strength),
      skill: changedBy(skill, sign * modifiers.skill),
    };
  });
  return { fighters: after, suddenDeath, rounds: append(rounds, { before, modifiers, throws, after }) };
}

export type Outcome = 'death' | 'stalemate' | 'undecided';

/** The first round is always played, even if the fighters start in a stalemate. */
export function outcomeOf({ fighters, suddenDeath, rounds }: Encounter): Outcome {
  if (!fighters.every(isAlive)) return 'death';
  const stuck = isStalemateAt(fighters[0].strength, fighters[1].strength, suddenDeath);
  return stuck && rounds.length > 0 ? 'stalemate' : 'undecided';
}

export function requireAlive(character: Character): Character {
  if (!isAlive(character))
    throw new InputError(`${character.name} is dead and cannot fight again. Choose another.`);
  return character;
}
