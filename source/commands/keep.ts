import type { Session } from '../../machines/play/session.ts';
import type { TableAfterGame } from '../../machines/scores/top-scores.ts';
import { changeRoster, type RosterChange } from '../storage/change-roster.ts';
import { concludeLeftovers } from '../storage/conclude.ts';
import { attempt, FileError } from '../storage/file-error.ts';
import { Journal } from '../storage/journal.ts';
import { findPaths, type PathOptions } from '../storage/paths.ts';

/** What `--save` does for every game. Scores that were kept waiting go in first. */
export function keepGame(
  session: Session,
  options: PathOptions,
  change?: RosterChange,
): TableAfterGame | undefined {
  const paths = findPaths(options);
  if (change) changeRoster(paths.characters, change);
  concludeLeftovers(paths.games);
  const journal = new Journal(paths, session.kind);
  const table = attempt(() => {
    // The save comes first, so that a call which fails here has entered nothing and can be made again.
    journal.write(session, true);
    return journal.conclude(session);
  });
  if (!(table instanceof FileError)) return table;
  if (change) table.afterwards = 'The roster is saved, but the game cannot be replayed.';
  else if (journal.isSealed) table.afterwards = 'The game is kept, and its scores go in once that is mended.';
  else table.afterwards = 'Nothing was saved.';
  throw table;
}
