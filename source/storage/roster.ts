import type { Character } from '../../machines/characters/rules.ts';
import { at } from '../../machines/lists.ts';
import { nameKey } from '../../machines/names.ts';
import { makeCsv } from './csv.ts';
import { FileError } from './file-error.ts';
import type { DataFile } from './paths.ts';
import { readBytes } from './read.ts';
import { type Column, parseTable, quoted } from './table.ts';

const columns: readonly Column[] = [
  { titles: ['name', 'character'] },
  { titles: ['strength'], unit: 'strength points' },
  { titles: ['skill'], unit: 'skill points' },
];

export interface RosterFile {
  readonly characters: readonly Character[];
  readonly hasExtras: boolean;
}

export function parseRoster(path: string, bytes: Buffer): RosterFile {
  const { rows, hasExtras } = parseTable(path, bytes, columns);
  const lineOf = new Map<string, number>();
  const characters = rows.map(({ line, name, numbers }) => {
    const earlier = lineOf.get(nameKey(name));
    if (earlier)
      throw new FileError(path, `${quoted(name)} is also on line ${earlier}; rename one of them`, line);
    lineOf.set(nameKey(name), line);
    return { name, strength: at(numbers, 0), skill: at(numbers, 1) };
  });
  return { characters, hasExtras };
}

export function readRoster({ path }: DataFile): RosterFile {
  const bytes = readBytes(path);
  return bytes ? parseRoster(path, bytes) : { characters: [], hasExtras: false };
}

export function makeRoster(characters: readonly Character[]): string {
  const header = columns.map(({ titles }) => at(titles, 0));
  return makeCsv([header, ...characters.map(({ name, strength, skill }) => [name, strength, skill])]);
}
