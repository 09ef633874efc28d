import { choicesOnOffer, diceOnOffer, isAtRest, type Session } from './session.ts';

// A terminal never reports that a key was released, so a held key looks like fresh presses. A break therefore waits
// for a different key from the one that was pressed last, and needs no timing.

export const hasMovesLeft = (session: Session) =>
  diceOnOffer(session).length + choicesOnOffer(session).length > 0;

/** A break is the change of innings, or a result after which play can go on, such as a stalemate. */
export const startsBreak = (session: Session) =>
  isAtRest(session) && hasMovesLeft(session) && !(session.before && isAtRest(session.before));

export const goOnKey = (heldKey: string) => (heldKey === 'enter' ? ' ' : 'enter');
