import { InputError } from './input.ts';
import type { Pair } from './lists.ts';

const longestName = 20;
/** This many UTF-16 units allow the longest joined emoji, but not an endless pile of accents. */
const unitsPerCharacter = 16;
const invisibleStart = /^[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;

export const defaultCharacters: Pair<string> = ['Character 1', 'Character 2'];
export const defaultPlayers: Pair<string> = ['Player 1', 'Player 2'];

/** The pattern also matches the invisible marks that can reorder or break a line of text. */
export const controlCharacters = /[\p{Cc}\p{Cs}\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/gu;
export const hasControlCharacter = (text: string) => text.search(controlCharacters) >= 0;

/** A grapheme is a character as a person counts it, so an accented letter or a joined emoji is one. */
export const graphemes = (text: string) =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

export const nameKey = (name: string) => name.normalize().toUpperCase().toLowerCase();
export const sameName = (one: string, other: string) => nameKey(one) === nameKey(other);

export function parseName(text: string, opponent?: string): string {
  const name = text.trim().normalize();
  const length = graphemes(name).length;
  const forbidden = /[,":/]/.exec(name);
  if (length === 0) throw new InputError('A name needs at least one character.');
  if (hasControlCharacter(name)) throw new InputError('A name cannot contain a control character.');
  if (length > longestName)
    throw new InputError(`A name has at most ${longestName} characters, not ${length}.`);
  if (invisibleStart.test(name)) throw new InputError('A name must start with a character that can be seen.');
  if (name.length > longestName * unitsPerCharacter)
    throw new InputError('A name cannot have so many marks.');
  if (forbidden) throw new InputError(`A name cannot contain ${forbidden[0]} (none of , " : / is allowed).`);
  if (/^[=+\-@]/.test(name)) {
    throw new InputError(`A name cannot start with ${name[0]}, which a spreadsheet reads as a formula.`);
  }
  if (opponent !== undefined) requireDifferent(opponent, name);
  return name;
}

export function requireDifferent(first: string, second: string): void {
  if (sameName(first, second)) throw new InputError(`The two names must differ, and ${first} is taken.`);
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
