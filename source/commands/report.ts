import { isFinished, type Session } from '../../machines/play/session.ts';
import { wordsOf } from '../../machines/play/words.ts';
import { table } from '../drawing/columns.ts';
import type { FileError } from '../storage/file-error.ts';
import { diceOf, type GameText, narrateSince } from '../text/game-text.ts';

/** A command returns a report, which is printed either as text or as JSON. */
export interface Report {
  readonly json: object;
  text(): readonly string[];
  /** The files that could not be written. They are reported after the results, so that those are not lost. */
  readonly failures?: readonly FileError[];
  /** These follow the text. With `--json` they go to standard error, so that they are never missed. */
  readonly notices?: readonly string[];
}

function trace(text: GameText, session: Session): string[] {
  const announcements = narrateSince(text, session, 0);
  const rows = table(announcements.map(({ cells }) => cells));
  return announcements.flatMap(({ working = [], news }, index) => [
    rows[index] ?? '',
    ...working.map((step) => `    ${step}`),
    ...(news ? [news, ''] : []),
  ]);
}

interface GameParts {
  /** The heading follows the game's title. By default it names the players. */
  readonly heading?: string;
  readonly json: object;
  readonly summary: readonly string[];
}

export function reportGame(text: GameText, session: Session, parts: GameParts): Report {
  const { game, seed, setup } = session;
  const { heading = text.who(setup), json, summary } = parts;
  return {
    json: { game: game.kind, seed, rolls: wordsOf(session), finished: isFinished(session), ...json },
    text() {
      const working = trace(text, session);
      return [
        `${text.title}: ${heading} (${diceOf(session)})`,
        '',
        ...working,
        ...(working.at(-1) ? [''] : []),
        ...summary,
      ];
    },
  };
}
