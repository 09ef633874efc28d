import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { FinishedGame } from '../../machines/play/record.ts';
import type { SavedGame } from '../../machines/play/save.ts';
import type { Session } from '../../machines/play/session.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { enterScores } from './change-scores.ts';
import { attempt, FileError, tryTo } from './file-error.ts';
import type { Paths } from './paths.ts';
import { saveText } from './save-format.ts';
import { archivedPath, followSave, readFolder, sessionOf } from './saves.ts';
import { writeAtomically } from './write.ts';
import { newSavePath, writeSave } from './write-save.ts';

const offersOf = ({ game, state }: Session) => game.topScores?.offers(state);

function enterSavedScores(game: SavedGame): TableAfterGame | undefined {
  const { path, save } = game;
  const offers = save.scoreFile && offersOf(sessionOf(game));
  if (!offers || !save.scoreFile) return undefined;
  return enterScores(save.scoreFile, offers, {
    id: basename(path, '.json'),
    noted: () => followSave(path)?.save.table,
    note: (table) => writeAtomically(path, saveText({ ...save, table })),
  });
}

/** Enters a game that is over in the top scores, then files it as finished. It is safe to repeat. */
function finishSave(path: string): TableAfterGame | undefined {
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

/** Finishes the games that a kill or a bad file left over. It gives those whose scores must still wait. */
export function finishLeftovers(games: string, except?: string): UnsavedScore[] {
  return readFolder(games)
    .flatMap((game) => (game instanceof FileError || !game.save.over || game.path === except ? [] : game))
    .sort((one, other) => one.save.playedAt.localeCompare(other.save.playedAt))
    .flatMap((game) => {
      if (attempt(() => sessionOf(game)) instanceof FileError) return [];
      const error = attempt(() => finishSave(game.path));
      return error instanceof FileError && game.save.scoreFile ? { game, error } : [];
    });
}

/** Enters a game's scores and files its save as finished. After a FileError it can be tried again. */
export function finishGame(
  paths: Paths,
  { session, file, isSealed }: FinishedGame,
): TableAfterGame | undefined {
  const sealed = isSealed
    ? file
    : attempt(() => writeSave(paths, { session, rosterEdits: [], over: true }, file));
  if (sealed && !(sealed instanceof FileError)) {
    // Scores go in in the order that they were made, so any that are waiting go first.
    finishLeftovers(paths.games, sealed.path);
    return finishSave(sealed.path);
  }
  // With no save on the disk, nothing could ever enter this game again, so its scores need not wait for one.
  const offers = offersOf(session);
  if (file || !offers) throw sealed;
  const id = basename(newSavePath(paths, session.game.kind), '.json');
  return enterScores(paths.scores, offers, { id, noted: () => undefined, note: () => {} });
}
