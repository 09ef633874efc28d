import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { bookSchema, playedSchema, recordedGames } from '../../machines/records/book.ts';
import { version as release } from '../../package.json';
import { attempt, FileError, tryTo } from './file-error.ts';
import { digest } from './played-games.ts';
import { readBytes } from './read.ts';
import { replaceFile } from './write.ts';

// The cache is two files, a summary and a line for each game, so that opening the records usually reads only
// the summary. Each line starts with a checksum. A line that is damaged, or that another release wrote, fails
// it and is ignored.

/** Raise this whenever a tally changes what it counts, or an old cache would go on giving the old figures. */
const version = 4;
/** A game that gains records or a new count changes every checksum, so that its old saves are played again. */
const tallies = JSON.stringify(recordedGames.map(({ kind, tally }) => [kind, tally.league]));

const summarySchema = v.object({
  /** `names` and `stamps` are digests over all the saves, and show whether the summary is still current. */
  names: v.string(),
  stamps: v.string(),
  book: bookSchema,
});

/** A stamp changes whenever its save does. A damaged save gets no entry, so it is read again each time. */
const entrySchema = v.object({ stamp: v.string(), played: v.optional(playedSchema) });

export type Summary = v.InferOutput<typeof summarySchema>;
export type CacheEntry = v.InferOutput<typeof entrySchema>;

const summaryPath = (games: string) => join(dirname(games), 'records.cache');
const entriesPath = (games: string) => join(dirname(games), 'records-games.cache');

/** This is enough for a few hundred thousand games. */
const largestCache = 2 ** 27;

const checksum = (json: string) => digest(`${version} ${release} ${tallies} ${json}`);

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

/** A failed write is ignored, since a missing cache only makes the records slower to open. */
function writeText(path: string, text: string): void {
  attempt(() => tryTo(() => replaceFile(path, Buffer.from(text), { flush: false })));
}

export const writeSummary = (games: string, summary: Summary) =>
  writeText(summaryPath(games), lineOf(summary));
export const writeEntryLines = (games: string, lines: readonly string[]) =>
  writeText(entriesPath(games), lines.join('\n'));
