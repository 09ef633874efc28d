import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { bookSchema } from '../../machines/records/book.ts';
import { playedSchema } from '../../machines/records/played.ts';
import { version as release } from '../../package.json';
import { attempt, FileError, tryTo } from './file-error.ts';
import { digest } from './played-games.ts';
import { readBytes } from './read.ts';

// The cache of the records is two files, so that an opening need not read a line for each game. Each line starts
// with a checksum. One that fails it, or that another release wrote, is treated as missing.

const version = 1;

const summarySchema = v.object({
  /** Digests of the names of the saves that were counted, and of their stamps. */
  names: v.string(),
  stamps: v.string(),
  book: bookSchema,
});

/** The stamp changes whenever the file does. A damaged file has no entry, and so is always read again. */
const entrySchema = v.object({ stamp: v.string(), played: v.optional(playedSchema) });

export type Summary = v.InferOutput<typeof summarySchema>;
export type CacheEntry = v.InferOutput<typeof entrySchema>;

const summaryPath = (games: string) => join(dirname(games), 'records.cache');
const entriesPath = (games: string) => join(dirname(games), 'records-games.cache');

/** Room for some hundreds of thousands of games. */
const largestCache = 2 ** 27;

const checksum = (json: string) => digest(`${version} ${release} ${json}`);

export function lineOf(value: Summary | CacheEntry): string {
  const json = JSON.stringify(value);
  return `${checksum(json)} ${json}`;
}

function parseLine<Value>(schema: v.GenericSchema<unknown, Value>, line: string): Value | undefined {
  const json = line.slice(line.indexOf(' ') + 1);
  if (!line.startsWith(`${checksum(json)} `)) return undefined;
  const parsed = v.safeParse(schema, JSON.parse(json));
  return parsed.success ? parsed.output : undefined;
}

function readText(path: string): string {
  const bytes = attempt(() => readBytes(path, largestCache));
  return bytes instanceof FileError ? '' : (bytes?.toString() ?? '');
}

export const readSummary = (games: string) => parseLine(summarySchema, readText(summaryPath(games)));
export const readEntryLines = (games: string) => readText(entriesPath(games)).split('\n');
export const parseEntry = (line: string) => parseLine(entrySchema, line);

/** A cache that cannot be written only makes the next opening slower. */
function writeText(path: string, text: string): void {
  const temporary = `${path}.${process.pid}.tmp`;
  tryTo(() => {
    writeFileSync(temporary, text);
    renameSync(temporary, path);
  });
  tryTo(() => rmSync(temporary, { force: true }));
}

export const writeSummary = (games: string, summary: Summary) =>
  writeText(summaryPath(games), lineOf(summary));
export const writeEntryLines = (games: string, lines: readonly string[]) =>
  writeText(entriesPath(games), lines.join('\n'));
