import { choicesOnOffer, diceOnOffer, isAtRest, type Session } from './session.ts';

// A break waits for a different key from the one that was pressed last, so that neither holding nor tapping a key
// can run through it.

export const hasMovesLeft = (session: Session) =>
  diceOnOffer(session).length + choicesOnOffer(session).length > 0;

/** A break is the change of innings, or a result after which play can go on, such as a stalemate. */
export const startsBreak = (session: Session) =>
  isAtRest(session) && hasMovesLeft(session) && !(session.before && isAtRest(session.before));

export const goOnKey = (heldKey: string) => (heldKey === 'enter' ? ' ' : 'enter');
