import { statSync } from 'node:fs';
import { inOrderPlayed, type RecordBook, recordsOf } from '../../machines/records/book.ts';
import type { Progress } from '../../machines/records/machine.ts';
import { attempt, explaining, FileError } from './file-error.ts';
import { digest, type Finding, findingIn, listGames, problemsIn, savePathsIn } from './played-games.ts';
import * as cache from './records-cache.ts';

/** Work in short steps, between which keys can be handled. Some steps say how far it has come. */
export type Steps<Output> = Generator<Progress | undefined, Output>;

interface Stamped {
  readonly path: string;
  readonly stamp: string;
}

function* stampAll(paths: readonly string[]): Steps<Stamped[]> {
  const files = [];
  for (const path of paths) {
    const stats = attempt(() => explaining(path, 'read', () => statSync(path)));
    const state = stats instanceof FileError ? stats.message : [stats.size, stats.mtimeMs, stats.ctimeMs];
    files.push({ path, stamp: digest(`${path} ${state}`) });
    yield;
  }
  return files;
}

/** Reads each file that the cache does not know as it now is, and brings the cache's entries up to date. */
function* findAll(games: string, files: readonly Stamped[]): Steps<Finding[]> {
  const known = new Map<string, { finding: Finding; line: string }>();
  for (const line of cache.readEntryLines(games)) {
    const entry = cache.parseEntry(line);
    if (entry) known.set(entry.stamp, { finding: entry, line });
    yield;
  }
  const findings = [];
  const lines = [];
  for (const { path, stamp } of files) {
    const cached = known.get(stamp);
    const finding = cached?.finding ?? findingIn(path);
    findings.push(finding);
    if (!finding.problem) lines.push(cached?.line ?? cache.lineOf({ stamp, played: finding.played }));
    yield { done: findings.length, total: files.length };
  }
  if (findings.some(({ played }) => played)) cache.writeEntryLines(games, lines);
  return findings;
}

function* bookFrom(findings: readonly Finding[]): Steps<RecordBook> {
  const played = inOrderPlayed(findings.flatMap(({ played }) => played ?? []));
  yield;
  const all = recordsOf(played, 'all');
  yield;
  const virtual = recordsOf(played, 'virtual');
  yield;
  return { all, virtual, real: recordsOf(played, 'real'), damaged: problemsIn(findings) };
}

/** The records of one folder of games. If it trusts the names, an unchanged listing is all that it looks at. */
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

  const findings = yield* findAll(games, files);
  const book = yield* bookFrom([...listings, ...findings]);
  yield;
  if (book.all.games > 0) cache.writeSummary(games, { names, stamps, book });
  return book;
}
