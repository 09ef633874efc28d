import { InputError } from '../input.ts';
import { sameName } from '../names.ts';
import type { Character } from './character.ts';

type Roster = readonly Character[];

export const findCharacter = (roster: Roster, name: string) =>
  roster.find((each) => sameName(each.name, name));

/** Whether the roster has this very character, attributes and all. */
export const holds = (roster: Roster, { name, strength, skill }: Character) =>
  roster.some((each) => each.strength === strength && each.skill === skill && sameName(each.name, name));

export const without = (roster: Roster, name: string) => roster.filter((each) => !sameName(each.name, name));

/** Each takes the place of its namesake, or joins the end. */
export function withCharacters(roster: Roster, characters: Roster): Roster {
  const newcomers = characters.filter(({ name }) => !findCharacter(roster, name));
  return [...roster.map((stored) => findCharacter(characters, stored.name) ?? stored), ...newcomers];
}

/** The stored characters that these would replace. */
export const namesakes = (roster: Roster, characters: Roster) =>
  characters.flatMap(({ name }) => findCharacter(roster, name) ?? []);

export class NameTaken extends InputError {
  constructor(stored: Roster) {
    const names = stored.map(({ name }) => name).join(' and ');
    super(`${names} ${stored.length === 1 ? 'is' : 'are'} already in the roster. Choose another name.`);
  }
}

/** Like `withCharacters`, but it replaces nobody. */
export function withNewCharacters(roster: Roster, characters: Roster): Roster {
  const taken = namesakes(roster, characters);
  if (taken.length > 0) throw new NameTaken(taken);
  return [...roster, ...characters];
}
