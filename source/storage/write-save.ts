import { join } from 'node:path';
import type { SaveDraft } from '../../machines/play/recording.ts';
import type { Save, SaveFile } from '../../machines/play/save.ts';
import { wordsOf } from '../../machines/play/words.ts';
import { attempt, FileError } from './file-error.ts';
import { withLock } from './lock.ts';
import type { Paths } from './paths.ts';
import { requireWithinLimit, saveText } from './save-format.ts';
import { followSave } from './saves.ts';
import { noteScoreFile } from './score-file-of.ts';
import { randomWord, writeAtomically } from './write.ts';

function newSavePath({ games }: Paths, kind: string): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return join(games, `${time}-${kind}-${randomWord()}.json`);
}

const leadsTo = (earlier: string, later: string) => earlier === '' || `${later},`.startsWith(`${earlier},`);

/** How our moves compare with those in the file, which another running copy may have resumed too. */
function compare(ours: string, file: SaveFile): 'ahead' | 'behind' | 'diverged' {
  const stored = attempt(() => followSave(file.path));
  if (stored === undefined) return 'ahead';
  if (stored instanceof FileError) return 'diverged';
  const { events, over } = stored.save;
  const isOurs = stored.text === file.text;
  // A result that stands is never rewritten. It can only be added to, by a game that plays on after it.
  const mayWrite = over
    ? isOurs && ours !== events && leadsTo(events, ours)
    : isOurs || leadsTo(events, ours);
  if (mayWrite) return 'ahead';
  return leadsTo(ours, events) ? 'behind' : 'diverged';
}

/** Brings a game's save up to date. If another copy has taken the game another way, ours goes on in a new file. */
export function writeSave(
  paths: Paths,
  { session, rosterEdits, over }: SaveDraft,
  file?: SaveFile,
): SaveFile {
  const { game, setup, dice, seed, log } = session;
  const path = file?.path ?? newSavePath(paths, game.kind);
  requireWithinLimit(path, log.length);
  const events = wordsOf(session);
  const playedAt = new Date().toISOString();
  const scoreFile = game.topScores && noteScoreFile(paths, paths.scores, over);
  const save: Save = { game, setup, dice, seed, events, playedAt, over, rosterEdits, scoreFile };
  const written = withLock(path, () => {
    const standing = file ? compare(events, file) : 'ahead';
    if (standing !== 'ahead') return standing === 'behind' ? file : undefined;
    const text = saveText(save);
    writeAtomically(path, text, { flush: over });
    return { path, text };
  });
  return written ?? writeSave(paths, { session, rosterEdits, over });
}
