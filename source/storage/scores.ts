import { at } from '../../machines/lists.ts';
import {
  bestFirst,
  emptySlots,
  fillSlots,
  type Slots,
  shippedSlots,
  slotCount,
} from '../../machines/scores/top-scores.ts';
import { makeCsv } from './csv.ts';
import { FileError } from './file-error.ts';
import type { DataFile } from './paths.ts';
import { readUntilStable } from './read.ts';
import { parseTable, type TableFormat } from './table.ts';

const form: TableFormat = {
  columns: [
    {
      titles: ['name', 'player'],
      synonyms: ['pupil', 'student', 'batter', 'batsman', 'playername', 'username'],
    },
    { titles: ['score', 'runs'], synonyms: ['points', 'hiscore', 'highscore', 'topscore'], unit: 'runs' },
  ],
  example: 'Ricky,12',
};

export function parseScores(path: string, bytes: Buffer) {
  const { rows, hasHeader, hasExtras, guessedEncoding } = parseTable(path, bytes, form);
  const scores = rows.map(({ name, numbers }) => ({ name, score: at(numbers, 0) }));
  const found = bestFirst(scores).length;
  return {
    slots: fillSlots(scores),
    exists: true,
    found,
    hasExtras: hasHeader || hasExtras || found > slotCount,
    guessedEncoding,
  };
}

export const readScores = (dataFile: DataFile) => scoresFrom(dataFile, readUntilStable(dataFile.path));

export function scoresFrom({ path, named }: DataFile, bytes: Buffer | undefined) {
  if (bytes) return parseScores(path, bytes);
  return { slots: named ? emptySlots : shippedSlots, exists: false, found: 0, hasExtras: false };
}

export const makeScores = (slots: Slots) => makeCsv(slots.map(({ name, score }) => [name, score]));

/** A missing `--scores` file is an error when the user asks to see it. In play it is just an empty table. */
export function requireFound<Table extends { exists: boolean }>(
  { path, named }: DataFile,
  file: Table,
): Table {
  if (named && !file.exists) throw new FileError(path, 'no such file');
  return file;
}
