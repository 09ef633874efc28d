import { InputError } from '../input.ts';
import { sameName } from '../names.ts';
import type { Character } from './character.ts';

type Roster = readonly Character[];

export const findCharacter = (roster: Roster, name: string) =>
  roster.find((each) => sameName(each.name, name));

/** The attributes must match as well as the name. */
export const holds = (roster: Roster, { name, strength, skill }: Character) =>
  roster.some((each) => each.strength === strength && each.skill === skill && sameName(each.name, name));

export const without = (roster: Roster, name: string) => roster.filter((each) => !sameName(each.name, name));

/** Each character replaces the stored one of the same name, or else goes at the end. */
export function withCharacters(roster: Roster, characters: Roster): Roster {
  const newcomers = characters.filter(({ name }) => !findCharacter(roster, name));
  return [...roster.map((stored) => findCharacter(characters, stored.name) ?? stored), ...newcomers];
}

/** A namesake is a stored character that has the same name as one of these, and so would be replaced. */
export const namesakes = (roster: Roster, characters: Roster) =>
  characters.flatMap(({ name }) => findCharacter(roster, name) ?? []);

export class NameTaken extends InputError {
  constructor(stored: Roster) {
    const names = stored.map(({ name }) => name).join(' and ');
    super(`${names} ${stored.length === 1 ? 'is' : 'are'} already in the roster. Choose another name.`);
  }
}

/** Unlike `withCharacters`, this refuses to replace a stored character. */
export function withNewCharacters(roster: Roster, characters: Roster): Roster {
  const taken = namesakes(roster, characters);
  if (taken.length > 0) throw new NameTaken(taken);
  return [...roster, ...characters];
}
