import { basename, join } from 'node:path';
import type { TableAfterGame } from '../../machines/cricket/top-scores.ts';
import type { Kind } from '../../machines/play/games.ts';
import { isGame, type Session } from '../../machines/play/session.ts';
import { enterScores } from './change-scores.ts';
import { archivedPath, concludeSave } from './conclude.ts';
import { attempt, FileError } from './file-error.ts';
import type { Places } from './places.ts';
import { readBytes } from './read.ts';
import { eventsOf, makeSave } from './save-format.ts';
import { readSave, type SavedGame } from './saves.ts';
import { withLock, writeAtomically } from './write.ts';

function newPath({ games }: Places, kind: Kind): string {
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
    private readonly places: Places,
    kind: Kind,
    resumed?: Pick<SavedGame, 'path' | 'text'>,
  ) {
    this.path = resumed?.path ?? newPath(places, kind);
    this.known = resumed?.text;
  }

  write(session: Session, over: boolean): void {
    const text = makeSave(session, over, this.places.scores);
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
    this.path = newPath(this.places, session.kind);
    this.known = undefined;
    this.write(session, over);
  }

  /** Makes the result stand. After a FileError it can be tried again. */
  conclude(session: Session): TableAfterGame | undefined {
    const failure = this.isSealed ? undefined : attempt(() => this.write(session, true));
    if (!(failure instanceof FileError)) return concludeSave(this.path);
    // With no save on the disk, nothing could ever enter this game again, so its scores need not wait.
    if (this.known !== undefined || !isGame(session, 'cricket')) throw failure;
    const id = basename(this.path, '.json');
    return enterScores(this.places.scores, session.state.context.innings, { id, note: () => {} });
  }

  /** How our game stands to the file, which another copy may have resumed too. */
  private standing(session: Session): 'ahead' | 'behind' | 'diverged' {
    const theirs = attempt(() =>
      this.known !== undefined && readBytes(this.path)?.toString() === this.known
        ? undefined
        : (readSave(this.path) ?? readSave(archivedPath(this.path))),
    );
    if (theirs === undefined) return 'ahead';
    if (theirs instanceof FileError) return 'diverged';
    const { events, over } = theirs.save;
    if (!over && leadsTo(events, eventsOf(session))) return 'ahead';
    return leadsTo(eventsOf(session), events) ? 'behind' : 'diverged';
  }
}
