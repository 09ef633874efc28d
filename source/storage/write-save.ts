import { join } from 'node:path';
import type { SaveDraft } from '../../machines/play/recording.ts';
import type { Save, SaveFile } from '../../machines/play/save.ts';
import type { Session } from '../../machines/play/session.ts';
import { wordsOf } from '../../machines/play/words.ts';
import { attempt, FileError } from './file-error.ts';
import { withLock } from './lock.ts';
import type { Paths } from './paths.ts';
import { requireWithinLimit, saveText } from './save-format.ts';
import { findSave, fixtureStem } from './saves.ts';
import { noteScoreFile } from './score-file-of.ts';
import { randomId, writeAtomically } from './write.ts';

function newSavePath({ games }: Paths, { game, fixture }: Session): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return join(games, `${fixture ? fixtureStem(fixture) : `${time}-${game.kind}`}-${randomId()}.json`);
}

const isPrefixOf = (earlier: string, later: string) =>
  earlier === '' || `${later},`.startsWith(`${earlier},`);

/** Another running copy may have resumed the same game, so our moves are compared with those in the file. */
function compare(ours: string, file: SaveFile): 'ahead' | 'behind' | 'diverged' {
  const stored = attempt(() => findSave(file.path));
  if (stored === undefined) return 'ahead';
  if (stored instanceof FileError) return 'diverged';
  const { events, over } = stored.save;
  const isOurs = stored.text === file.text;
  // A finished save is never changed, except to add moves in a game that can play on after its result.
  const mayWrite = over
    ? isOurs && ours !== events && isPrefixOf(events, ours)
    : isOurs || isPrefixOf(events, ours);
  if (mayWrite) return 'ahead';
  return isPrefixOf(ours, events) ? 'behind' : 'diverged';
}

function writeTo(paths: Paths, draft: SaveDraft, file?: SaveFile): SaveFile {
  const { session, rosterEdits, over } = draft;
  const { game, setup, dice, seed, log, fixture } = session;
  const path = file?.path ?? newSavePath(paths, session);
  requireWithinLimit(path, log.length);
  const events = wordsOf(session);
  const playedAt = new Date().toISOString();
  const scoreFile = game.topScores && noteScoreFile(paths, paths.scores, over);
  const save: Save = { game, setup, dice, seed, events, playedAt, over, fixture, rosterEdits, scoreFile };
  const written = withLock(path, () => {
    const standing = file ? compare(events, file) : 'ahead';
    if (standing !== 'ahead') return standing === 'behind' ? file : undefined;
    const text = saveText(save);
    writeAtomically(path, text, { flush: over });
    return { path, text };
  });
  return written ?? writeTo(paths, draft);
}

/** Updates a game's save. If another running copy has made different moves, our game continues in a new file. */
export function writeSave(paths: Paths, draft: SaveDraft, file?: SaveFile): SaveFile {
  const { fixture } = draft.session;
  // Two running copies that begin the same fixture share one file, so that its scores are entered once.
  const shared = fixture && { path: join(paths.games, `${fixtureStem(fixture)}.json`), text: '' };
  return writeTo(paths, draft, file ?? shared);
}
