import type { Session } from '../../machines/play/session.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { standingOf } from '../narration/saved-game.ts';
import { resetScores } from '../storage/change-scores.ts';
import { concludeLeftovers } from '../storage/conclude.ts';
import { attempt, FileError } from '../storage/file-error.ts';
import type { Journal } from '../storage/journal.ts';
import type { Paths } from '../storage/paths.ts';
import { sessionOf } from '../storage/saves.ts';
import { readScores, type ScoreFile } from '../storage/scores.ts';
import { Observed } from './observed.ts';

export interface Unsaved {
  /** Such as "Asha 23, Ben 17". */
  readonly scores: string;
  readonly error: FileError;
  /** The saved game that holds it. Without one it lasts only as long as this run. */
  readonly path?: string;
}

const scoresOf = (session: Session) => standingOf(session).sides.join(', ');

/** The top scores as the screens see them, and the scores that are still waiting to go in. */
export class ScoreKeeper {
  readonly file: Observed<ScoreFile | FileError>;
  readonly unsaved = new Observed<readonly Unsaved[]>([]);
  /** Finished games of which not even the save could be written. */
  private readonly stranded = new Map<Journal, Session>();

  constructor(private readonly paths: Paths) {
    this.file = new Observed(attempt(() => readScores(paths.scores)));
  }

  /** Enters every score that was kept waiting, and reads the file again. */
  refresh(): void {
    const stranded = [...this.stranded].flatMap(([journal, session]) => {
      const error = this.conclude(journal, session);
      return error instanceof FileError && !journal.isSealed ? { scores: scoresOf(session), error } : [];
    });
    const kept = concludeLeftovers(this.paths.games).map(({ game, error }) => ({
      scores: scoresOf(sessionOf(game)),
      error,
      path: game.path,
    }));
    this.unsaved.set([...kept, ...stranded]);
    this.file.set(attempt(() => readScores(this.paths.scores)));
  }

  /** Scores go in in the order that they were made, so any that are waiting go first. */
  enter(journal: Journal, session: Session): TableAfterGame | undefined {
    if (this.unsaved.get().length > 0) this.refresh();
    const table = this.conclude(journal, session);
    this.refresh();
    return table instanceof FileError ? undefined : table;
  }

  /** Gives the backup's path, if there was a file to back up. */
  reset(): string | undefined | FileError {
    const backup = attempt(() => resetScores(this.paths.scores));
    this.refresh();
    return backup;
  }

  private conclude(journal: Journal, session: Session): TableAfterGame | FileError | undefined {
    const table = attempt(() => journal.conclude(session));
    if (table instanceof FileError && !journal.isSealed) this.stranded.set(journal, session);
    else this.stranded.delete(journal);
    return table;
  }
}
