import type { AnyMachineSnapshot } from 'xstate';
import { isRoll } from '../../machines/play/game.ts';
import { dieOf, type Session, stepsSince } from '../../machines/play/session.ts';

/** One move in words: a row of the trace table, and what it decided, if anything. */
export interface Announcement {
  readonly cells: readonly string[];
  /** The steps of any arithmetic, a sentence each. */
  readonly working?: readonly string[];
  readonly news?: string;
}

/** A game's sentences. Its commands, its screens and the screen reader all use them, so they agree. */
export interface GameText<Setup = unknown, State extends AnyMachineSnapshot = AnyMachineSnapshot> {
  readonly title: string;
  /** Who takes part, such as "Asha v Ben". */
  who(setup: Setup): string;
  /** The last move of a game that has at least one. */
  narrate(session: Session<Setup, State>): Announcement;
  /** How each side stands, such as "Asha 23". */
  standing(session: Session<Setup, State>): readonly string[];
  /** Of a finished game. */
  result(session: Session<Setup, State>): string;
}

/** Such as "Bowl Die shows 4." */
export function lastRollIn(session: Session): string {
  const { last } = session.log;
  return last && isRoll(last) ? `${dieOf(session, last).name} shows ${last.face}.` : '';
}

export const narrateSince = (text: GameText, session: Session, skipped: number) =>
  stepsSince(session, skipped).map((step) => text.narrate(step));

export const inOneLine = ({ cells, working = [], news }: Announcement) =>
  [...cells, ...working, news].filter(Boolean).join(' ');

export const diceOf = ({ dice, seed }: Pick<Session, 'dice' | 'seed'>) =>
  `${dice} dice${seed === null ? '' : `, seed ${seed}`}`;
