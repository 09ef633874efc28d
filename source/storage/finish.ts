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
import { archivedPath, entryOf, followSave, readFolder, readSave, sessionOf } from './saves.ts';
import { scoreFileOf } from './score-file-of.ts';
import { readScores } from './scores.ts';
import { randomWord } from './write.ts';
import { writeSave } from './write-save.ts';

const offersOf = ({ game, state }: Session) => game.topScores?.offers(state);

function enterSavedScores(paths: Paths, game: SavedGame, onNews?: OnNews): TableAfterGame | undefined {
  const offers = game.save.scoreFile && offersOf(sessionOf(game));
  if (!offers || !game.save.scoreFile) return undefined;
  const scoreFile = scoreFileOf(paths, game.save.scoreFile);
  return enterScores(scoreFile, offers, ledgerOf(paths, game.path, scoreFile), onNews);
}

/** What the game did to the table, if it has been filed as finished and this is a copy that was put back. */
function tableOfOriginal({ path, save }: SavedGame): TableAfterGame | undefined {
  const filed = save.scoreFile && attempt(() => readSave(archivedPath(path)));
  return filed instanceof FileError || filed?.save.events !== save.events ? undefined : filed.save.table;
}

function fileAsFinished(path: string): void {
  const game = attempt(() => readSave(path));
  // An entry that could not be confirmed is looked at again at the next start.
  if (game instanceof FileError || game?.save.entering) return;
  tryTo(() => {
    makeFolder(dirname(archivedPath(path)));
    renameSync(path, archivedPath(path));
  });
}

/** Enters a game that is over in the top scores, then files it as finished. It is safe to repeat. */
function finishSave(paths: Paths, path: string, onNews?: OnNews): TableAfterGame | undefined {
  const game = followSave(path);
  if (game?.path !== path || !game.save.over) return game?.save.table;
  const original = tableOfOriginal(game);
  if (original) {
    tryToRemove(path);
    return original;
  }
  const table = entryOf(game.save).table ?? enterSavedScores(paths, game, onNews);
  fileAsFinished(path);
  return table;
}

export interface UnsavedScore {
  readonly game: SavedGame;
  readonly error: FileError;
}

const isDamaged = (game: SavedGame) => attempt(() => sessionOf(game)) instanceof FileError;

function seemsLost(paths: Paths, { save: { scoreFile, entering, doubt } }: SavedGame): boolean {
  if (!scoreFile || !doubt) return false;
  const file = scoreFileOf(paths, scoreFile);
  return entering !== undefined || lostScores(file.path, readScores(file).slots, doubt).length > 0;
}

/** Puts back the scores of a game whose entry was in doubt, if they have been written over. */
function recheck(paths: Paths, path: string, onNews?: OnNews): UnsavedScore[] {
  const game = attempt(() => followSave(path));
  if (game instanceof FileError) return [];
  if (!game || attempt(() => seemsLost(paths, game)) !== true) {
    if (Date.now() > (game?.save.doubt?.until ?? 0)) stopRechecking(paths, path);
    return [];
  }
  if (isDamaged(game)) return [];
  const error = attempt(() => enterSavedScores(paths, game, onNews));
  return error instanceof FileError ? [{ game, error }] : [];
}

/** Finishes the games that a kill or a bad file left over. It gives those whose scores must still wait. */
export function finishLeftovers(paths: Paths, onNews?: OnNews, except?: string): UnsavedScore[] {
  const lost = gamesToRecheck(paths).flatMap((path) => recheck(paths, path, onNews));
  const waiting = readFolder(paths.games)
    .flatMap((game) => (game instanceof FileError || !game.save.over || game.path === except ? [] : game))
    .sort((one, other) => one.save.playedAt.localeCompare(other.save.playedAt))
    .flatMap((game) => {
      if (isDamaged(game)) return [];
      const error = attempt(() => finishSave(paths, game.path, onNews));
      return error instanceof FileError && game.save.scoreFile ? { game, error } : [];
    });
  return [...lost, ...waiting];
}

/** Enters a game's scores and files its save as finished. After a FileError it can be tried again. */
export function finishGame(
  paths: Paths,
  finished: FinishedGame,
  onNews?: OnNews,
): TableAfterGame | undefined {
  const { session, file, isSavedAsOver } = finished;
  const sealed = isSavedAsOver
    ? file
    : attempt(() => writeSave(paths, { session, rosterEdits: [], over: true }, file));
  if (sealed && !(sealed instanceof FileError)) {
    // Scores go in in the order that they were made, so any that are waiting go first.
    finishLeftovers(paths, onNews, sealed.path);
    return finishSave(paths, sealed.path, onNews);
  }
  // With no save on the disk, nothing could ever enter this game again, so its scores need not wait for one.
  const offers = offersOf(session);
  if (file || !offers) throw sealed;
  return enterScores(paths.scores, offers, { id: randomWord(), read: () => ({}), write: () => {} }, onNews);
}
