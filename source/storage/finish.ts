import { renameSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FinishedGame } from '../../machines/play/recording.ts';
import type { SavedGame } from '../../machines/play/save.ts';
import type { Session } from '../../machines/play/session.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { enterScores } from './change-scores.ts';
import type { OnNews } from './change-table.ts';
import { attempt, FileError, tryTo, tryToRemove } from './file-error.ts';
import { gamesToRecheck, ledgerOf, stopRechecking } from './ledger.ts';
import { lostScores } from './lost-scores.ts';
import { makeFolder } from './make-folder.ts';
import type { Paths } from './paths.ts';
import { entryOf, findSave, finishedPath, isDamaged, readSave, savesIn, sessionOf } from './saves.ts';
import { scoreFileOf } from './score-file-of.ts';
import { readScores } from './scores.ts';
import { randomId } from './write.ts';
import { writeSave } from './write-save.ts';

const offersOf = ({ game, state }: Session) => game.topScores?.offers(state);

function enterSavedScores(paths: Paths, game: SavedGame, onNews?: OnNews): TableAfterGame | undefined {
  const offers = game.save.scoreFile && offersOf(sessionOf(game));
  if (!offers || !game.save.scoreFile) return undefined;
  const scoreFile = scoreFileOf(paths, game.save.scoreFile);
  return enterScores(scoreFile, offers, ledgerOf(paths, game.path, scoreFile), onNews);
}

/** A user may copy a finished save back into `games/`. Finding the original stops it being entered twice. */
function tableOfOriginal({ path, save }: SavedGame): TableAfterGame | undefined {
  const filed = save.scoreFile && attempt(() => readSave(finishedPath(path)));
  return filed instanceof FileError || filed?.save.events !== save.events ? undefined : filed.save.table;
}

function moveToFinished(path: string): void {
  const game = attempt(() => readSave(path));
  // A save whose entry is unconfirmed stays where it is, so that the next start looks at it again.
  if (game instanceof FileError || game?.save.entering) return;
  tryTo(() => {
    makeFolder(dirname(finishedPath(path)));
    renameSync(path, finishedPath(path));
  });
}

/** Enters a game that is over in the top scores, then moves its save to `finished/`. It is safe to repeat. */
function finishSave(paths: Paths, path: string, onNews?: OnNews): TableAfterGame | undefined {
  const game = findSave(path);
  if (game?.path !== path || !game.save.over) return game?.save.table;
  const original = tableOfOriginal(game);
  if (original) {
    tryToRemove(path);
    return original;
  }
  const table = entryOf(game.save).table ?? enterSavedScores(paths, game, onNews);
  moveToFinished(path);
  return table;
}

export interface UnsavedScore {
  readonly game: SavedGame;
  readonly error: FileError;
}

function seemsLost(paths: Paths, { save: { scoreFile, entering, doubt } }: SavedGame): boolean {
  if (!scoreFile || !doubt) return false;
  const file = scoreFileOf(paths, scoreFile);
  return entering !== undefined || lostScores(file.path, readScores(file).slots, doubt).length > 0;
}

/** Restores a game's scores if another writer has overwritten them since they were entered. */
function recheck(paths: Paths, path: string, onNews?: OnNews): UnsavedScore[] {
  const game = attempt(() => findSave(path));
  if (game instanceof FileError) return [];
  if (!game || attempt(() => seemsLost(paths, game)) !== true) {
    if (Date.now() > (game?.save.doubt?.until ?? 0)) stopRechecking(paths, path);
    return [];
  }
  if (isDamaged(game)) return [];
  const error = attempt(() => enterSavedScores(paths, game, onNews));
  return error instanceof FileError ? [{ game, error }] : [];
}

/** Finishes the games that a crash or a bad file interrupted, and returns those whose scores still cannot be saved. */
export function finishLeftovers(paths: Paths, onNews?: OnNews, except?: string): UnsavedScore[] {
  const lost = gamesToRecheck(paths).flatMap((path) => recheck(paths, path, onNews));
  const waiting = [...savesIn(paths.games)]
    .flatMap((game) => (game instanceof FileError || !game.save.over || game.path === except ? [] : game))
    .sort((one, other) => one.save.playedAt.localeCompare(other.save.playedAt))
    .flatMap((game) => {
      if (isDamaged(game)) return [];
      const error = attempt(() => finishSave(paths, game.path, onNews));
      return error instanceof FileError && game.save.scoreFile ? { game, error } : [];
    });
  return [...lost, ...waiting];
}

/** Enters a game's scores and moves its save to `finished/`. After a FileError it can be tried again. */
export function finishGame(
  paths: Paths,
  finished: FinishedGame,
  onNews?: OnNews,
): TableAfterGame | undefined {
  const { session, file, isSavedAsOver } = finished;
  const finalSave = isSavedAsOver
    ? file
    : attempt(() => writeSave(paths, { session, rosterEdits: [], over: true }, file));
  if (finalSave && !(finalSave instanceof FileError)) {
    // Scores must be entered in the order that they were made, so any that are waiting go first.
    finishLeftovers(paths, onNews, finalSave.path);
    return finishSave(paths, finalSave.path, onNews);
  }
  // A game that has no save cannot be entered twice, so its scores can go in even though saving it failed.
  const offers = offersOf(session);
  if (file || !offers) throw finalSave;
  return enterScores(paths.scores, offers, { id: randomId(), read: () => ({}), write: () => {} }, onNews);
}
