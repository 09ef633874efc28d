import { isAscii } from 'node:buffer';
import { at } from '../../machines/lists.ts';
import { nameKey } from '../../machines/names.ts';
import type { Character } from '../../machines/roster/character.ts';
import { makeCsv } from './csv.ts';
import { FileError } from './file-error.ts';
import type { DataFile } from './paths.ts';
import { readUntilStable } from './read.ts';
import { parseTable, quoted, type TableFormat } from './table.ts';

const form: TableFormat = {
  columns: [
    { titles: ['name', 'character'], synonyms: ['player', 'hero', 'fighter', 'charactername'] },
    { titles: ['strength'], synonyms: ['str'], unit: 'strength points' },
    { titles: ['skill'], synonyms: ['skl'], unit: 'skill points' },
  ],
  example: 'Asha,12,14',
};

export function parseRoster(path: string, bytes: Buffer) {
  const { rows, hasExtras, guessedEncoding } = parseTable(path, bytes, form);
  const lineOf = new Map<string, number>();
  const characters = rows.map(({ line, name, numbers }): Character => {
    const earlier = lineOf.get(nameKey(name));
    if (earlier)
      throw new FileError(path, `${quoted(name)} is also on line ${earlier}; rename one of them`, line);
    lineOf.set(nameKey(name), line);
    return { name, strength: at(numbers, 0), skill: at(numbers, 1) };
  });
  return { characters, hasExtras, guessedEncoding };
}

export const readRoster = (dataFile: DataFile) => rosterFrom(dataFile, readUntilStable(dataFile.path));

export function rosterFrom({ path }: DataFile, bytes: Buffer | undefined) {
  return bytes ? parseRoster(path, bytes) : { characters: [], hasExtras: false, guessedEncoding: undefined };
}

export function makeRoster(characters: readonly Character[]): string {
  const header = form.columns.map(({ titles }) => at(titles, 0));
  const text = makeCsv([header, ...characters.map(({ name, strength, skill }) => [name, strength, skill])]);
  // Excel reads a file as UTF-8 only if it starts with a byte-order mark. Plain ASCII needs none.
  return isAscii(Buffer.from(text)) ? text : `\ufeff${text}`;
}
