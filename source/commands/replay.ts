import { dirname, resolve } from 'node:path';
import type { SavedGame } from '../../machines/play/save.ts';
import type { Session } from '../../machines/play/session.ts';
import { commandsOf } from '../games/commands.ts';
import type { Options } from '../options.ts';
import { attempt, FileError } from '../storage/file-error.ts';
import { findPaths } from '../storage/paths.ts';
import { entryOf, readSave, readSavedGames, sessionOf } from '../storage/saves.ts';
import { complain } from '../terminal/print.ts';
import type { Report } from './report.ts';

type Opened = readonly [SavedGame, Session];

function openNamed(path: string): Opened {
  const game = readSave(path);
  if (!game) throw new FileError(path, 'no such file');
  return [game, sessionOf(game)];
}

function openLatest(folder: string): Opened {
  const { games, damaged } = readSavedGames(folder);
  const passedOver = [...damaged];
  for (const game of games) {
    const session = attempt(() => sessionOf(game));
    if (session instanceof FileError) {
      passedOver.push(session);
      continue;
    }
    for (const { message } of passedOver) complain(`passing over ${message}`);
    return [game, session];
  }
  if (passedOver[0]) throw passedOver[0];
  const none = new FileError(folder, 'there is no saved game yet');
  none.afterwards = 'Play a game in the app, or add --save to a command.';
  throw none;
}

export async function replay([file]: readonly string[], options: Options): Promise<Report> {
  const { games } = findPaths(options);
  const [{ path, save }, session] = file === undefined ? openLatest(games) : openNamed(resolve(file));
  // A save that is not yet in the finished folder has not entered the top scores, whatever table it noted.
  const table = dirname(path) === games ? entryOf(save).table : save.table;
  return await commandsOf(session.game).report(session, { ...save, table }, options);
}
