import { statSync } from 'node:fs';
import { inOrderPlayed, type RecordBook, recordsOf } from '../../machines/records/book.ts';
import type { Progress } from '../../machines/records/machine.ts';
import { attempt, FileError, withFileErrors } from './file-error.ts';
import {
  digest,
  listGames,
  problemsIn,
  readForRecords,
  type SaveReading,
  savePathsIn,
} from './played-games.ts';
import * as cache from './records-cache.ts';

/** Long work is split into short steps, so that keys can be handled between them. A step may report progress. */
export type Steps<Output> = Generator<Progress | undefined, Output>;

interface Stamped {
  readonly path: string;
  readonly stamp: string;
}

function* stampAll(paths: readonly string[]): Steps<Stamped[]> {
  const files = [];
  for (const path of paths) {
    const stats = attempt(() => withFileErrors(path, 'read', () => statSync(path)));
    const state = stats instanceof FileError ? stats.message : [stats.size, stats.mtimeMs, stats.ctimeMs];
    files.push({ path, stamp: digest(`${path} ${state}`) });
    yield;
  }
  return files;
}

/** Reads only the saves that are new or changed since they were cached, and then updates the cache. */
function* readAll(games: string, files: readonly Stamped[]): Steps<SaveReading[]> {
  const known = new Map<string, { reading: SaveReading; line: string }>();
  for (const line of cache.readEntryLines(games)) {
    const entry = cache.parseEntry(line);
    if (entry) known.set(entry.stamp, { reading: entry, line });
    yield;
  }
  const readings = [];
  const lines = [];
  for (const { path, stamp } of files) {
    const cached = known.get(stamp);
    const reading = cached?.reading ?? readForRecords(path);
    readings.push(reading);
    if (!reading.problem) lines.push(cached?.line ?? cache.lineOf({ stamp, played: reading.played }));
    yield { done: readings.length, total: files.length };
  }
  if (readings.some(({ played }) => played)) cache.writeEntryLines(games, lines);
  return readings;
}

function* bookFrom(readings: readonly SaveReading[]): Steps<RecordBook> {
  const played = inOrderPlayed(readings.flatMap(({ played }) => played ?? []));
  yield;
  const all = recordsOf(played, 'all');
  yield;
  const virtual = recordsOf(played, 'virtual');
  yield;
  return { all, virtual, real: recordsOf(played, 'real'), damaged: problemsIn(readings) };
}

/** With `trustsNames`, the cache is used as long as the saves' names are unchanged, which is much faster. */
export function* readBook(games: string, { trustsNames }: { trustsNames: boolean }): Steps<RecordBook> {
  const listings = listGames(games);
  const names = digest(JSON.stringify(listings));
  const summary = cache.readSummary(games);
  if (trustsNames && summary?.names === names) return summary.book;
  yield;

  const files = yield* stampAll(savePathsIn(listings));
  const stamps = digest(files.map(({ stamp }) => stamp).join());
  const isUnchanged = summary?.names === names && summary.stamps === stamps;
  // A file that could not be read may be readable now, though it has not changed.
  if (isUnchanged && summary.book.damaged.length === 0) return summary.book;

  const readings = yield* readAll(games, files);
  const book = yield* bookFrom([...listings, ...readings]);
  yield;
  if (book.all.games > 0) cache.writeSummary(games, { names, stamps, book });
  return book;
}
