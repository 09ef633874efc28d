import { attempt, FileError } from '../../../source/storage/file-error.ts';
import { finishGame } from '../../../source/storage/finish.ts';
import { writeSave } from '../../../source/storage/write-save.ts';

/** One running copy's hold on a save. It makes the storage calls that the recorder makes, without waiting. */
export class Journal {
  constructor(
    private readonly paths,
    private file?,
  ) {}

  get path(): string {
    return this.file.path;
  }

  write(session, over: boolean): void {
    this.file = writeSave(this.paths, { session, rosterEdits: [], over }, this.file);
  }

  conclude(session) {
    const isSavedAsOver = !(attempt(() => this.write(session, true)) instanceof FileError);
    return finishGame(this.paths, { session, file: this.file, isSavedAsOver });
  }
}
