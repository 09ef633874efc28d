import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { SavedGame } from '../../machines/play/save.ts';
import { splitWords } from '../../machines/play/words.ts';
import type { SkippedSave } from '../../machines/records/book.ts';
import type { PlayedGame } from '../../machines/records/tally.ts';
import { dateOf } from '../text/dates.ts';
import { attempt, FileError, withFileErrors } from './file-error.ts';
import { findSave, finishedFolder, namesIn, sessionOf } from './saves.ts';

// These functions find saved games and read what each adds to the records. None of them writes.

export const digest = (text: string) => createHash('sha256').update(text).digest('base64url').slice(0, 22);

/** Reading a save gives a played game or a problem. It gives neither if the game is unfinished or keeps no records. */
export interface SaveReading {
  readonly played?: PlayedGame;
  readonly problem?: SkippedSave;
}

const skippedSave = ({ path, message }: FileError): SkippedSave => ({ path, message });

function playedIn(saved: SavedGame): PlayedGame | undefined {
  const { game, setup, dice, seed, events, playedAt, over } = saved.save;
  if (!over || !game.records) return undefined;
  const { state } = sessionOf(saved);
  const result = game.records.resultOf(state);
  if (result === undefined) return undefined;
  const time = Date.parse(playedAt) || 0;
  // The id includes the time, since playing the same seed again makes a separate game.
  const id = digest(JSON.stringify([game.kind, setup, dice, seed, splitWords(events), time]));
  const { apart } = game.records;
  return {
    id,
    kind: apart?.includes(state) ? apart.kind : game.kind,
    dice,
    time,
    date: dateOf(time),
    result,
  };
}

export function readForRecords(path: string): SaveReading {
  const played = attempt(() => {
    const saved = findSave(path);
    return saved && playedIn(saved);
  });
  return played instanceof FileError ? { problem: skippedSave(played) } : { played };
}

export interface Listing {
  readonly folder: string;
  readonly names: readonly string[];
  readonly problem?: SkippedSave;
}

function listFolder(folder: string): Listing {
  const names = namesIn(folder);
  return names instanceof FileError ? { folder, names: [], problem: skippedSave(names) } : { folder, names };
}

/** A finished game stays among the unfinished ones until its scores are entered, so both folders are listed. */
export const listGames = (games: string) => [games, finishedFolder(games)].map(listFolder);

export const savePathsIn = (listings: readonly Listing[]) =>
  listings.flatMap(({ folder, names }) =>
    names
      .filter((name) => name.endsWith('.json') && name !== 'settings.json')
      .map((name) => join(folder, name)),
  );

export const problemsIn = (found: readonly { problem?: SkippedSave }[]) =>
  found.flatMap(({ problem }) => problem ?? []);

/** `folder` may be one data folder, a class's folder of data folders, or a plain folder of saves. */
export function gamesFoldersIn(folder: string): string[] {
  const stats = withFileErrors(folder, 'read', () => statSync(folder, { throwIfNoEntry: false }));
  if (!stats?.isDirectory()) throw new FileError(folder, stats ? 'is not a folder' : 'no such folder');
  const names = withFileErrors(folder, 'read', () => readdirSync(folder));
  if (basename(folder) === 'deleted') return [];
  if (names.includes('games')) return [join(folder, 'games')];
  const inside = names.filter((name) => name !== 'deleted').map((name) => join(folder, name, 'games'));
  return [folder, ...inside.filter((games) => existsSync(games))];
}
