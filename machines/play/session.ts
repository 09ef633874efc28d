import type { AnyMachineSnapshot } from 'xstate';
import type { Die, Roll } from '../dice/die.ts';
import { createStream, rollDie, type Stream } from '../dice/stream.ts';
import { InputError } from '../input.ts';
import { at } from '../lists.ts';
import { advance } from './advance.ts';
import { games, type Kind, type SetupOf, type StateOf } from './games.ts';

export type DiceSource = 'virtual' | 'real';

export interface Plan<K extends Kind = Kind> {
  readonly kind: K;
  readonly setup: SetupOf<K>;
  readonly dice: DiceSource;
}

/** A game is its plan and its log. Everything else here follows from those two and the seed. */
export interface Session<K extends Kind = Kind> extends Plan<K> {
  /** Null when every die is a real one. */
  readonly seed: number | null;
  readonly log: readonly Roll[];
  readonly state: StateOf<K>;
  /** The state before the last roll. */
  readonly before?: StateOf<K>;
  readonly stream: Stream;
}

export const isGame = <K extends Kind>(session: Session, kind: K): session is Session<K> =>
  session.kind === kind;

export function needsSeed<K extends Kind>({ kind, setup, dice }: Plan<K>): boolean {
  return dice === 'virtual' || games[kind].computer?.takesPart(setup) === true;
}

export function startSession<K extends Kind>(plan: Plan<K>, seed: number | null): Session<K> {
  const { kind, setup, dice } = plan;
  const state = games[kind].start(setup);
  return {
    kind,
    setup,
    dice,
    seed: needsSeed(plan) ? seed : null,
    log: [],
    state,
    stream: createStream(seed ?? 0),
  };
}

const chartOf = ({ state }: Session): AnyMachineSnapshot => state;

export const isFinished = (session: Session) => chartOf(session).hasTag('finished');
export const isMidTurn = (session: Session) => chartOf(session).hasTag('midTurn');
/** Where automatic rolling stops. */
export const isAtRest = (session: Session) => chartOf(session).hasTag('pause') || isFinished(session);

export function diceOnOffer(session: Session): Die[] {
  return games[session.kind].dice.filter(({ sides }) => chartOf(session).can(at(sides, 0)));
}

export function isComputersTurn<K extends Kind>({ kind, state }: Session<K>): boolean {
  return games[kind].computer?.hasTurn(state) === true;
}

/** Whether the program rolls next, not a person. The computer always rolls virtual dice. */
export const rollsItself = (session: Session) => session.dice === 'virtual' || isComputersTurn(session);

/** The die that is rolled next, given the player's pick. Nothing once the game has no more rolls. */
export function dieInHand<K extends Kind>(session: Session<K>, picked?: Die): Die | undefined {
  const offered = diceOnOffer(session);
  const { computer, usualDie } = games[session.kind];
  if (offered.length <= 1) return offered[0];
  return computer?.hasTurn(session.state) ? computer.choose(session.state) : (picked ?? usualDie);
}

export const lastPicked = <K extends Kind>({ kind, state }: Session<K>) => games[kind].lastPicked?.(state);

export function dieOf({ kind }: Session, roll: Roll): Die {
  const owners = games[kind].dice.filter(({ sides }) => sides.includes(roll));
  return at(owners, 0);
}

function append<K extends Kind>(session: Session<K>, roll: Roll, stream: Stream): Session<K> {
  const state = advance(session.state, roll);
  return { ...session, log: [...session.log, roll], state, before: session.state, stream };
}

function throwDie<K extends Kind>(session: Session<K>, die: Die): Session<K> {
  const stream = session.stream.clone();
  return append(session, rollDie(die, stream), stream);
}

/** One press of Space: one die, or both where two belong together. */
export function rollTurn<K extends Kind>(session: Session<K>, picked?: Die): Session<K> {
  const die = dieInHand(session, picked);
  if (!die) return session;
  const next = throwDie(session, die);
  return isMidTurn(next) ? rollTurn(next, picked) : next;
}

export function rollUntil<K extends Kind>(
  session: Session<K>,
  stop: (now: Session<K>) => boolean,
): Session<K> {
  let now = session;
  do now = rollTurn(now);
  while (!stop(now) && diceOnOffer(now).length > 0);
  return now;
}

/** Takes a roll that is already known. A virtual one is drawn again, so that the stream keeps its place. */
export function feed<K extends Kind>(session: Session<K>, roll: Roll): Session<K> {
  if (!rollsItself(session)) return append(session, roll, session.stream);
  const next = throwDie(session, dieOf(session, roll));
  if (next.log.at(-1)?.face !== roll.face)
    throw new InputError(`seed ${session.seed} does not roll ${roll.face} here.`);
  return next;
}

/** The game as it stood after its first `rolls` rolls. */
export function rewind<K extends Kind>(session: Session<K>, rolls: number): Session<K> {
  return session.log.slice(0, rolls).reduce(feed<K>, startSession(session, session.seed));
}

/** The game after each roll that `later` has and `earlier` lacks. */
export function* stepsBetween<K extends Kind>(earlier: Session<K>, later: Session<K>): Generator<Session<K>> {
  let now = earlier;
  for (const roll of later.log.slice(earlier.log.length)) {
    now = feed(now, roll);
    yield now;
  }
}

/** Only what a person entered can be taken back. */
export function canUndo(session: Session): boolean {
  return session.before !== undefined && !rollsItself({ ...session, state: session.before });
}

export const undo = <K extends Kind>(session: Session<K>) => rewind(session, session.log.length - 1);
