import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isGame } from '../../machines/play/session.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { enterScores } from './change-scores.ts';
import { attempt, explaining, FileError, tryTo } from './file-error.ts';
import { saveText } from './save-format.ts';
import { archivedPath, followSave, readFolder, type SavedGame, sessionOf } from './saves.ts';
import { writeAtomically } from './write.ts';

function enterSavedScores(game: SavedGame): TableAfterGame | undefined {
  const { path, save } = game;
  const session = sessionOf(game);
  if (!isGame(session, 'cricket') || !save.scoreFile) return undefined;
  return enterScores(save.scoreFile, session.state.context.innings, {
    id: basename(path, '.json'),
    noted: () => followSave(path)?.save.table,
    note: (table) => writeAtomically(path, saveText({ ...save, table })),
  });
}

/** Enters a game that is over in the top scores, then files it as finished. It is safe to repeat. */
export function concludeSave(path: string): TableAfterGame | undefined {
  const game = followSave(path);
  if (game?.path !== path || !game.save.over) return game?.save.table;
  const { scoreFile, table: noted } = game.save;
  // A save from another machine, or a drive that is unplugged: only that folder can say if the table landed.
  if (noted && scoreFile && !existsSync(dirname(scoreFile.path))) return noted;
  const table = enterSavedScores(game);
  // The scores are in, whatever becomes of this. The next start tries it again.
  tryTo(() => {
    mkdirSync(dirname(archivedPath(path)), { recursive: true });
    renameSync(path, archivedPath(path));
  });
  return table;
}

export interface UnsavedScore {
  readonly game: SavedGame;
  readonly error: FileError;
}

/** Concludes the games that a kill or a bad file left over. It gives those whose scores must still wait. */
export function concludeLeftovers(games: string): UnsavedScore[] {
  return readFolder(games)
    .flatMap((game) => (game instanceof FileError || !game.save.over ? [] : game))
    .sort((one, other) => one.save.playedAt.localeCompare(other.save.playedAt))
    .flatMap((game) => {
      if (attempt(() => sessionOf(game)) instanceof FileError) return [];
      const error = attempt(() => concludeSave(game.path));
      return error instanceof FileError && game.save.scoreFile ? { game, error } : [];
    });
}

export const deleteSave = (path: string) => explaining(path, 'written', () => rmSync(path, { force: true }));
