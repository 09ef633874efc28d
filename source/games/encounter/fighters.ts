import { typedLimits } from '../../../machines/characters/rules.ts';
import { type EncounterSetup, requireAlive } from '../../../machines/encounter/rules.ts';
import { InputError, parseWhole } from '../../../machines/input.ts';
import { at, mapPair } from '../../../machines/lists.ts';
import { defaultCharacters, parseName, requireDifferent } from '../../../machines/names.ts';
import type { Character } from '../../../machines/roster/character.ts';
import { findCharacter } from '../../../machines/roster/roster.ts';
import type { Options } from '../../options.ts';
import { type DataFile, findPaths, shortPath } from '../../storage/paths.ts';
import { readRoster } from '../../storage/roster.ts';

export interface FighterOptions extends Options {
  readonly suddenDeath?: boolean;
}

/** A typed name cannot contain `:` or `/`, so a word with either must give a fighter's attributes. */
export const isTyped = (word: string) => /[:/]/.test(word);

function parseTyped(word: string, defaultName: string): Character {
  const [, name = defaultName, strength, skill] = /^(?:([^:/]*):)?([^:/]*)\/([^:/]*)$/.exec(word) ?? [];
  if (strength === undefined || skill === undefined) {
    throw new InputError(`"${word}" is not a character. Write Asha:22/14, 22/14 or a stored name.`);
  }
  return {
    name: parseName(name),
    strength: parseWhole(strength, typedLimits.strength),
    skill: parseWhole(skill, typedLimits.skill),
  };
}

function findStored(name: string, roster: readonly Character[], { path }: DataFile): Character {
  const stored = findCharacter(roster, name.trim());
  if (stored) return requireAlive(stored);
  throw new InputError(`"${name}" is not in ${shortPath(path)}. Give a stored name, or write Asha:22/14.`);
}

/** The roster is read only if a fighter comes from it, so that a bad roster cannot stop other encounters. */
export function parseEncounter(words: readonly string[], options: FighterOptions): EncounterSetup {
  const file = findPaths(options).characters;
  const roster = words.every(isTyped) ? [] : readRoster(file).characters;
  const fighters = mapPair([at(words, 0), at(words, 1)], (word, side) =>
    isTyped(word) ? parseTyped(word, defaultCharacters[side]) : findStored(word, roster, file),
  );
  requireDifferent(fighters[0].name, fighters[1].name);
  return { fighters, suddenDeath: options.suddenDeath === true };
}
