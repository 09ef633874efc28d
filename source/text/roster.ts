import { type Character, isAlive } from '../../machines/roster/character.ts';

export const characterSummary = ({ name, strength, skill }: Character) => `${name} ${strength}/${skill}`;

export const describeCharacter = (character: Character) =>
  `${character.name}: strength ${character.strength}, skill ${character.skill}${isAlive(character) ? '' : ', dead'}`;
