import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { SavedGame } from '../../machines/play/save.ts';
import { splitWords } from '../../machines/play/words.ts';
import type { SkippedSave } from '../../machines/records/book.ts';
import type { PlayedGame } from '../../machines/records/played.ts';
import { attempt, explaining, FileError } from './file-error.ts';
import { finishedFolder, followSave, sessionOf } from './saves.ts';

// Finds saved games and reads what each adds to the records. Nothing here writes.

export const digest = (text: string) => createHash('sha256').update(text).digest('base64url').slice(0, 22);

/** What one file comes to. It has neither part if its game is unfinished, or keeps no records. */
export interface Finding {
  readonly played?: PlayedGame;
  readonly problem?: SkippedSave;
}

export const passedOver = ({ path, message }: FileError): SkippedSave => ({ path, message });

function playedIn(saved: SavedGame): PlayedGame | undefined {
  const { game, setup, dice, seed, events, playedAt, over } = saved.save;
  const result = over ? game.records?.resultOf(sessionOf(saved).state) : undefined;
  if (!result) return undefined;
  const time = Date.parse(playedAt) || 0;
  // The time is part of it, since the same seed played again is another game.
  const id = digest(JSON.stringify([game.kind, setup, dice, seed, splitWords(events), time]));
  return { id, kind: game.kind, dice, time, result };
}

export function findingIn(path: string): Finding {
  const played = attempt(() => {
    const saved = followSave(path);
    return saved && playedIn(saved);
  });
  return played instanceof FileError ? { problem: passedOver(played) } : { played };
}

export interface Listing {
  readonly folder: string;
  readonly names: readonly string[];
  readonly problem?: SkippedSave;
}

function listFolder(folder: string): Listing {
  const names = attempt(() =>
    explaining(folder, 'read', () => (existsSync(folder) ? readdirSync(folder) : [])),
  );
  return names instanceof FileError ? { folder, names: [], problem: passedOver(names) } : { folder, names };
}

/** A game that is over waits beside the unfinished ones until its scores are in, so both folders are listed. */
export const listGames = (games: string) => [games, finishedFolder(games)].map(listFolder);

export const savePathsIn = (listings: readonly Listing[]) =>
  listings.flatMap(({ folder, names }) =>
    names
      .filter((name) => name.endsWith('.json') && name !== 'settings.json')
      .map((name) => join(folder, name)),
  );

export const problemsIn = (found: readonly { problem?: SkippedSave }[]) =>
  found.flatMap(({ problem }) => problem ?? []);

/** The folders of games in a data folder, in a class's folder of data folders, or in a folder of saves. */
export function gamesFoldersIn(folder: string): string[] {
  const stats = explaining(folder, 'read', () => statSync(folder, { throwIfNoEntry: false }));
  if (!stats?.isDirectory()) throw new FileError(folder, stats ? 'is not a folder' : 'no such folder');
  const names = explaining(folder, 'read', () => readdirSync(folder));
  if (basename(folder) === 'deleted') return [];
  if (names.includes('games')) return [join(folder, 'games')];
  const inside = names.filter((name) => name !== 'deleted').map((name) => join(folder, name, 'games'));
  return [folder, ...inside.filter((games) => existsSync(games))];
}
