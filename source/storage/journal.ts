import { basename, join } from 'node:path';
import type { Kind } from '../../machines/play/games.ts';
import { isGame, type Session } from '../../machines/play/session.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { enterScores } from './change-scores.ts';
import { concludeSave } from './conclude.ts';
import { attempt, FileError } from './file-error.ts';
import { withLock } from './lock.ts';
import type { Paths } from './paths.ts';
import { eventsOf, makeSave } from './save-format.ts';
import { followSave, type SavedGame } from './saves.ts';
import { writeAtomically } from './write.ts';

function newPath({ games }: Paths, kind: Kind): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return join(games, `${time}-${kind}-${Math.random().toString(36).slice(2, 8)}.json`);
}

const leadsTo = (earlier: string, later: string) => earlier === '' || `${later},`.startsWith(`${earlier},`);

/** Keeps one game's save up to date as it is played. */
export class Journal {
  path: string;
  /** The file as we last saw it. Anything else there is the work of another running copy. */
  private known?: string;
  /** Whether the save says that the game is over. From then on the file holds the scores safe. */
  isSealed = false;

  constructor(
    private readonly paths: Paths,
    kind: Kind,
    resumed?: Pick<SavedGame, 'path' | 'text'>,
  ) {
    this.path = resumed?.path ?? newPath(paths, kind);
    this.known = resumed?.text;
  }

  write(session: Session, over: boolean): void {
    const text = makeSave(session, over, this.paths.scores);
    const outcome = withLock(this.path, () => {
      const standing = this.standing(session);
      if (standing === 'ahead') {
        writeAtomically(this.path, text, { flush: over });
        this.known = text;
      }
      return standing;
    });
    this.isSealed = over && outcome !== 'diverged';
    if (outcome !== 'diverged') return;
    this.path = newPath(this.paths, session.kind);
    this.known = undefined;
    this.write(session, over);
  }

  /** Makes the result stand. After a FileError it can be tried again. */
  conclude(session: Session): TableAfterGame | undefined {
    const failure = this.isSealed ? undefined : attempt(() => this.write(session, true));
    if (!(failure instanceof FileError)) return concludeSave(this.path);
    // With no save on the disk, nothing could ever enter this game again, so its scores need not wait.
    if (this.known !== undefined || !isGame(session, 'cricket')) throw failure;
    const ledger = { id: basename(this.path, '.json'), noted: () => undefined, note: () => {} };
    return enterScores(this.paths.scores, session.state.context.innings, ledger);
  }

  /** How our game stands to the file, which another copy may have resumed too. */
  private standing(session: Session): 'ahead' | 'behind' | 'diverged' {
    const stored = this.known === undefined ? undefined : attempt(() => followSave(this.path));
    if (stored === undefined) return 'ahead';
    if (stored instanceof FileError) return 'diverged';
    const { events, over } = stored.save;
    const [isOurs, ours] = [stored.text === this.known, eventsOf(session)];
    // A result that stands is left to be concluded. Only more rounds after a stalemate can add to it.
    const mayWrite = over
      ? isOurs && ours !== events && leadsTo(events, ours)
      : isOurs || leadsTo(events, ours);
    if (mayWrite) return 'ahead';
    return leadsTo(ours, events) ? 'behind' : 'diverged';
  }
}
