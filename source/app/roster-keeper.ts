import type { Character } from '../../machines/characters/rules.ts';
import { changeRoster, type RosterChange } from '../storage/change-roster.ts';
import { attempt, FileError } from '../storage/file-error.ts';
import type { DataFile } from '../storage/paths.ts';
import { readRoster } from '../storage/roster.ts';
import { Observed } from './observed.ts';

export interface RosterView {
  readonly characters: readonly Character[];
  /** Why the file could not be read, or the last change could not be written. */
  readonly error?: FileError;
}

/** The roster as the screens see it. */
export class RosterKeeper {
  readonly view = new Observed<RosterView>({ characters: [] });

  constructor(private readonly dataFile: DataFile) {}

  refresh(error?: FileError): void {
    const file = attempt(() => readRoster(this.dataFile));
    this.view.set(
      file instanceof FileError ? { characters: [], error: file } : { characters: file.characters, error },
    );
  }

  /** Whether it was written. */
  change(change: RosterChange): boolean {
    const error = attempt(() => changeRoster(this.dataFile, change));
    this.refresh(error instanceof FileError ? error : undefined);
    return !(error instanceof FileError);
  }
}
