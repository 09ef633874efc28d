import { isFinished, type Session } from '../../machines/play/session.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { attempt, FileError } from '../storage/file-error.ts';
import { Journal } from '../storage/journal.ts';
import type { Paths } from '../storage/paths.ts';
import type { SavedGame } from '../storage/saves.ts';
import { Observed } from './observed.ts';
import type { RosterKeeper } from './roster-keeper.ts';
import type { ScoreKeeper } from './score-keeper.ts';

/** Real dice can still be undone on the result, and new characters may still await a yes to be stored. */
const standsAtOnce = (session: Session) =>
  isFinished(session) && session.dice === 'virtual' && session.kind !== 'characters';

/** Takes the open game to the disk: each roll to its save, and its result to the top scores. */
export class Recorder {
  readonly saveError = new Observed<FileError | undefined>(undefined);
  /** What the open game did to the top scores, once it has. */
  readonly table = new Observed<TableAfterGame | undefined>(undefined);
  private open?: { readonly journal: Journal; session: Session };

  constructor(
    private readonly paths: Paths,
    private readonly scores: ScoreKeeper,
    private readonly roster: RosterKeeper,
  ) {}

  begin(session: Session, resumed?: Pick<SavedGame, 'path' | 'text'>): void {
    const { kind } = session;
    this.open = kind === 'roller' ? undefined : { journal: new Journal(this.paths, kind, resumed), session };
    this.saveError.set(undefined);
    this.table.set(undefined);
  }

  store(session: Session): void {
    if (!this.open) return;
    const { journal } = this.open;
    this.open.session = session;
    const error = attempt(() => journal.write(session, standsAtOnce(session)));
    this.saveError.set(error instanceof FileError ? error : undefined);
  }

  /** Only now, with the last die at rest, may the top scores show the result. */
  settle(): void {
    if (this.open?.session.kind === 'cricket' && standsAtOnce(this.open.session)) this.end();
  }

  end(): void {
    if (!this.open) return;
    const { journal, session } = this.open;
    this.open = undefined;
    // Left unfinished, characters that a bad file kept out are stored when their game is resumed.
    const awaitsRoster = session.kind === 'characters' && this.roster.view.get().error !== undefined;
    if (!isFinished(session) || awaitsRoster) return;
    if (session.kind === 'cricket') this.table.set(this.scores.enter(journal, session));
    else attempt(() => journal.conclude(session));
  }
}
