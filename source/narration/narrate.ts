import { reportThrow } from '../../machines/dice/numbered.ts';
import { at } from '../../machines/lists.ts';
import { dieOf, isGame, type Session, stepsBetween } from '../../machines/play/session.ts';
import type { Announcement } from '../text/phrases.ts';
import { narrateCharacters } from './characters.ts';
import { narrateCricket } from './cricket.ts';
import { narrateEncounter } from './encounter.ts';
import { narrateMatch } from './match.ts';

// The screen reader and the commands' trace say the same thing about every roll, because both come here.

/** For a game with at least one roll. */
export function narrateLastRoll(session: Session): Announcement {
  const roll = at(session.log, session.log.length - 1);
  const die = dieOf(session, roll);
  const rolled = `${die.name} shows ${roll.face}.`;
  if (isGame(session, 'cricket')) return narrateCricket(session, rolled);
  if (isGame(session, 'match')) return narrateMatch(session, rolled);
  if (isGame(session, 'characters')) return narrateCharacters(session, rolled);
  if (isGame(session, 'encounter')) return narrateEncounter(session);
  return { cells: [reportThrow(die.sides.length, Number(roll.face))] };
}

export const narrateBetween = (earlier: Session, later: Session) =>
  Array.from(stepsBetween(earlier, later), narrateLastRoll);

export const inOneLine = ({ cells, news }: Announcement) => [...cells, news].filter(Boolean).join(' ');

export const diceOf = ({ dice, seed }: Session) => `${dice} dice${seed === null ? '' : `, seed ${seed}`}`;
