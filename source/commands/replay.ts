import { resolve } from 'node:path';
import { isGame, type Session } from '../../machines/play/session.ts';
import type { Options } from '../options.ts';
import { attempt, FileError } from '../storage/file-error.ts';
import { findPaths, type Paths } from '../storage/paths.ts';
import { readSave, readSavedGames, type SavedGame, sessionOf } from '../storage/saves.ts';
import { readScores } from '../storage/scores.ts';
import { complain } from '../terminal/print.ts';
import { reportCharacters } from './characters.ts';
import { reportCricket, tableAfter } from './cricket.ts';
import { reportEncounter } from './encounter.ts';
import { reportMatch } from './match.ts';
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

function report([{ save }, session]: Opened, paths: Paths): Report {
  if (isGame(session, 'cricket')) {
    const table = save.table ?? tableAfter(session, readScores(paths.scores).slots);
    return reportCricket(session, table, save.table !== undefined);
  }
  if (isGame(session, 'match')) return reportMatch(session);
  if (isGame(session, 'encounter')) return reportEncounter(session);
  if (isGame(session, 'characters')) return reportCharacters(session);
  throw new Error(`${session.kind} is never saved`);
}

export function replay([file]: readonly string[], options: Options): Report {
  const paths = findPaths(options);
  return report(file === undefined ? openLatest(paths.games) : openNamed(resolve(file)), paths);
}
