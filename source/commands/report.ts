import { makeRollWords } from '../../machines/play/rolls.ts';
import { isFinished, type Session, startSession } from '../../machines/play/session.ts';
import { table } from '../drawing/columns.ts';
import { diceOf, narrateBetween } from '../narration/narrate.ts';

/** What a command found. Only one of its two forms is ever printed. */
export interface Report {
  readonly json: object;
  text(): readonly string[];
}

function trace(session: Session): string[] {
  const announcements = narrateBetween(startSession(session, session.seed), session);
  const rows = table(announcements.map(({ cells }) => cells));
  return announcements.flatMap(({ news }, index) => [rows[index] ?? '', ...(news ? [news, ''] : [])]);
}

interface GameParts {
  readonly heading: string;
  readonly json: object;
  readonly summary: readonly string[];
}

export function reportGame(session: Session, { heading, json, summary }: GameParts): Report {
  const { kind: game, seed, log } = session;
  return {
    json: { game, seed, rolls: makeRollWords(log).join(','), finished: isFinished(session), ...json },
    text() {
      const working = trace(session);
      return [`${heading} (${diceOf(session)})`, '', ...working, ...(working.at(-1) ? [''] : []), ...summary];
    },
  };
}
