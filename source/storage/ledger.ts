import { readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Ledger } from './change-scores.ts';
import { FileError, orNothing, tryTo, tryToRemove } from './file-error.ts';
import { makeFolder } from './make-folder.ts';
import type { DataFile, Paths } from './paths.ts';
import { saveText } from './save-format.ts';
import { entryOf, followSave } from './saves.ts';
import { noteScoreFile } from './score-file-of.ts';
import { writeAtomically } from './write.ts';

/** An empty file here names each game whose entry is in doubt, so that start-up need not read all the finished. */
const recheckFolder = ({ games }: Paths) => join(dirname(games), 'recheck');

export const gamesToRecheck = (paths: Paths) =>
  (orNothing(() => readdirSync(recheckFolder(paths))) ?? []).map((name) => join(paths.games, name));

export const stopRechecking = (paths: Paths, path: string) =>
  tryToRemove(join(recheckFolder(paths), basename(path)));

/** Keeps a game's entry in its save, wherever another running copy may have filed that meanwhile. */
export function ledgerOf(paths: Paths, path: string, scoreFile: DataFile): Ledger {
  function find() {
    const game = followSave(path);
    if (!game) throw new FileError(path, 'cannot be read: no such file');
    return game;
  }
  return {
    id: basename(path, '.json'),
    read: () => entryOf(find().save),
    write({ table, entering, doubt }) {
      const game = find();
      // We were stalled, and another running copy has entered the game.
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
