import { cached } from '../../machines/cached.ts';
import { toArray } from '../../machines/history.ts';
import { isRoll } from '../../machines/play/game.ts';
import type { SavedGame } from '../../machines/play/save.ts';
import { isFinished, type Session } from '../../machines/play/session.ts';
import { screensOf } from '../games/index.ts';
import { attempt } from '../storage/file-error.ts';
import { sessionOf } from '../storage/saves.ts';

/** Whether a save is short enough to replay without delaying a key. `events` is text, with a few characters a move. */
export const isQuickToReplay = ({ save }: SavedGame) => save.events.length <= 4000;

function summarise(session: Session) {
  const { text } = screensOf(session.game);
  // The list joins the result to other phrases, so it must not end in a full stop.
  const result = isFinished(session) ? text.result(session).replace(/\.$/, '') : undefined;
  return { standing: text.standing(session), result, rolls: toArray(session.log).filter(isRoll).length };
}

/** Replays a save once. The summary is cached rather than the replayed game, which is many times larger. */
export const summaryOf = cached((saved: SavedGame) => attempt(() => summarise(sessionOf(saved))));

/** Returns the local date and time, such as "25 Dec 08:01". */
export function whenPlayed({ save }: SavedGame): string {
  const [, month, day, , time = ''] = new Date(save.playedAt).toString().split(' ');
  return `${day} ${month} ${time.slice(0, 5)}`;
}
