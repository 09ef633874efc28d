import { readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Ledger } from './change-scores.ts';
import { FileError, orUndefined, tryTo, tryToRemove } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import type { DataFile, Paths } from './paths.ts';
import { saveText } from './save-format.ts';
import { entryOf, findSave } from './saves.ts';
import { noteScoreFile } from './score-file-of.ts';
import { writeAtomically } from './write.ts';

/** An empty file here names each game to check again, so that start-up need not read every finished game. */
const recheckFolder = ({ games }: Paths) => join(dirname(games), 'recheck');

export const gamesToRecheck = (paths: Paths) =>
  (orUndefined(() => readdirSync(recheckFolder(paths))) ?? []).map((name) => join(paths.games, name));

export const stopRechecking = (paths: Paths, path: string) =>
  tryToRemove(join(recheckFolder(paths), basename(path)));

/** The ledger lives in the save, which is found afresh each time because another running copy may move it. */
export function ledgerOf(paths: Paths, path: string, scoreFile: DataFile): Ledger {
  function find() {
    const game = findSave(path);
    if (!game) throw new FileError(path, 'cannot be read: no such file');
    return game;
  }
  return {
    id: basename(path, '.json'),
    read: () => entryOf(find().save),
    write({ table, entering, doubt }) {
      const game = find();
      // Another running copy entered the game while we were stalled, and its record must be kept.
      if (!table && entryOf(game.save).table) return;
      const save = { ...game.save, scoreFile: noteScoreFile(paths, scoreFile, true), table, entering, doubt };
      writeAtomically(game.path, saveText(save));
      if (!doubt) return;
      tryTo(() => {
        makeFolder(recheckFolder(paths));
        writeFileSync(join(recheckFolder(paths), basename(path)), '');
      });
    },
  };
}
