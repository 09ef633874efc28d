import { madeCharacters } from '../../machines/characters/machine.ts';
import { isFinished, isGame, type Session } from '../../machines/play/session.ts';
import type { Save } from '../storage/save-format.ts';
import { cricketResult } from './cricket.ts';
import { endingOf, inShort } from './encounter.ts';
import { matchResult, matchScore } from './match.ts';

/** Without playing the game again. */
export function namesIn({ setup }: Save): readonly string[] {
  if ('names' in setup) return setup.names;
  return ('fighters' in setup ? setup.fighters : setup.players).map(({ name }) => name);
}

/** How each side stands, and how the game ended if it has. */
export function standingOf(session: Session): { sides: readonly string[]; result?: string } {
  const ended = (result: string) => (isFinished(session) ? result : undefined);
  if (isGame(session, 'cricket')) {
    const card = session.state.context;
    return {
      sides: card.innings.map(({ name, runs }) => `${name} ${runs}`),
      result: ended(cricketResult(card)),
    };
  }
  if (isGame(session, 'match')) {
    const match = session.state.context;
    return {
      sides: match.innings.map((each) => `${each.name} ${matchScore(each)}`),
      result: ended(matchResult(match)),
    };
  }
  if (isGame(session, 'encounter')) {
    return { sides: session.state.context.fighters.map(inShort), result: endingOf(session.state.context) };
  }
  return { sides: isGame(session, 'characters') ? madeCharacters(session.state.context).map(inShort) : [] };
}

/** In local time, such as "25 Dec 08:01". */
export function whenPlayed({ playedAt }: Save): string {
  const [, month, day, , time = ''] = new Date(playedAt).toString().split(' ');
  return `${day} ${month} ${time.slice(0, 5)}`;
}
