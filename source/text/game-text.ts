import type { AnyMachineSnapshot } from 'xstate';
import { isRoll, leadsRoll } from '../../machines/play/game.ts';
import { dieOf, type Session, stepsSince } from '../../machines/play/session.ts';

/** An announcement describes one move, as a row of the trace table and any news that the move brought. */
export interface Announcement {
  readonly cells: readonly string[];
  /** Each step of the move's arithmetic is one sentence. */
  readonly working?: readonly string[];
  readonly news?: string;
}

/** A game's commands, its screens and the screen reader all take their sentences from here, so that they agree. */
export interface GameText<Setup = unknown, State extends AnyMachineSnapshot = AnyMachineSnapshot> {
  readonly title: string;
  /** This names the players, as in "Asha v Ben". */
  who(setup: Setup): string;
  /** This describes the last move, so the game must have at least one. */
  narrate(session: Session<Setup, State>): Announcement;
  /** This gives each side's position, as in "Asha 23". */
  standing(session: Session<Setup, State>): readonly string[];
  /** This is asked only of a finished game. */
  result(session: Session<Setup, State>): string;
}

/** The sentence reads like "Bowl Die shows 4." */
export function lastRollIn(session: Session): string {
  const { last } = session.log;
  return last && isRoll(last) ? `${dieOf(session, last).name} shows ${last.face}.` : '';
}

/** A choice that leads a roll is told with that roll, and by itself only while the roll is still to come. */
export const narrateSince = (text: GameText, session: Session, skipped: number) =>
  stepsSince(session, skipped)
    .filter((step) => step === session || !(step.log.last && leadsRoll(step.log.last)))
    .map((step) => text.narrate(step));

export const inOneLine = ({ cells, working = [], news }: Announcement) =>
  [...cells, ...working, news].filter(Boolean).join(' ');

export const diceOf = ({ dice, seed }: Pick<Session, 'dice' | 'seed'>) =>
  `${dice} dice${seed === null ? '' : `, seed ${seed}`}`;
