import { type AnyMachineSnapshot, transition } from 'xstate';
import type { Die, Roll } from '../dice/die.ts';
import { createStream, rollDie, type Stream } from '../dice/stream.ts';
import { append, emptyHistory, type History } from '../history.ts';
import { InputError } from '../input.ts';
import { at } from '../lists.ts';
import { type Choice, type Game, isRoll, leadsRoll, type Move, type Sealed } from './game.ts';

export type DiceSource = 'virtual' | 'real';

type Snapshot = AnyMachineSnapshot;

/** This names one game of a cup. `replay` counts the tied games that its fixture has already had. */
export interface CupGame {
  readonly cup: string;
  readonly number: number;
  readonly replay: number;
}

export interface GamePlan<Setup = unknown, State extends Snapshot = Snapshot> {
  readonly game: Game<Setup, State>;
  readonly setup: Setup;
  readonly dice: DiceSource;
  readonly fixture?: CupGame;
}

/** A session is a game in progress. All its other fields follow from its plan, its seed and its log of moves. */
export interface Session<Setup = unknown, State extends Snapshot = Snapshot> extends GamePlan<Setup, State> {
  /** The seed is `null` when every die is a real one. */
  readonly seed: number | null;
  readonly log: History<Move>;
  readonly state: State;
  readonly stream: Stream;
  /** Sessions share this running statechart, which may have moved on since. Read `state` instead. */
  readonly chart: ReturnType<Game['start']>;
  /** Undo and replay follow this link to the game before its last move, so they need not play it again. */
  readonly before?: Session<Setup, State>;
}

export const isGame = <Setup, State extends Snapshot>(
  session: Session,
  game: Game<Setup, State>,
): session is Session<Setup, State> => session.game === game;

export const needsSeed = ({ game, setup, dice }: GamePlan) =>
  dice === 'virtual' || game.computer?.takesPart(setup) === true;

export function startSession<Setup, State extends Snapshot>(
  plan: GamePlan<Setup, State>,
  seed: number | null,
): Session<Setup, State> {
  const { game, setup, dice, fixture } = plan;
  const chart = game.start(setup, seed ?? 0);
  return {
    game,
    setup,
    dice,
    ...(fixture && { fixture }),
    seed: needsSeed(plan) ? seed : null,
    log: emptyHistory,
    chart,
    state: chart.getSnapshot(),
    stream: createStream(seed ?? 0),
  };
}

export const isFinished = ({ state }: Session) => state.hasTag('finished');
export const isMidTurn = ({ state }: Session) => state.hasTag('midTurn');
/** Automatic rolling stops when the game is at rest. */
export const isAtRest = (session: Session) => session.state.hasTag('pause') || isFinished(session);

export const diceOnOffer = ({ game, state }: Session) =>
  game.dice.filter(({ sides }) => state.can(at(sides, 0)));
export const choicesOnOffer = ({ game, state }: Session) =>
  game.choices.filter((choice) => state.can(choice));

export const isComputersTurn = ({ game, state }: Session) => game.computer?.hasTurn(state) === true;

/** The program rolls for the computer even in a game of real dice, since the computer has none. */
export const rollsItself = (session: Session) => session.dice === 'virtual' || isComputersTurn(session);

export const canRoll = (session: Session) => rollsItself(session) && diceOnOffer(session).length > 0;

/** This is the die that is rolled next, or `undefined` while no die is on offer. */
export function dieInHand(session: Session, picked?: Die): Die | undefined {
  const { game, state } = session;
  const offered = diceOnOffer(session);
  if (offered.length <= 1) return offered[0];
  if (game.computer?.hasTurn(state)) return game.computer.pickDie(state);
  return picked ?? game.picking?.usualDie(state);
}

export function dieOf({ game }: Session, roll: Roll): Die {
  const owners = game.dice.filter(({ sides }) => sides.includes(roll));
  return at(owners, 0);
}

/**
 * XState's pure `transition` is slow, because it makes a new actor for every move. So the running chart takes the move,
 * unless an undo has left that chart in a later state than this session.
 */
function stateAfter({ chart, state }: Session, move: Move): Snapshot {
  if (chart.getSnapshot() !== state) return transition(state.machine, state, move)[0];
  chart.send(move);
  return chart.getSnapshot();
}

function withMove<S extends Session>(before: S, move: Move, stream: Stream): S {
  return { ...before, log: append(before.log, move), state: stateAfter(before, move), stream, before };
}

/** The move is already known, but a virtual roll is still drawn, so that the stream stays in step with the log. */
export function feed<S extends Session>(session: S, move: Move): S {
  if (!isRoll(move) || !rollsItself(session)) return withMove(session, move, session.stream);
  const stream = session.stream.clone();
  const drawn = rollDie(dieOf(session, move), stream);
  if (drawn.face !== move.face) throw new InputError(`seed ${session.seed} does not roll ${move.face} here.`);
  return withMove(session, drawn, stream);
}

/** A turn is one press of Space, which rolls one die or several that belong together. */
export function rollTurn<S extends Session>(session: S, picked?: Die): S {
  const die = dieInHand(session, picked);
  if (!die) return session;
  const stream = session.stream.clone();
  return finishTurn(withMove(session, rollDie(die, stream), stream));
}

const finishTurn = <S extends Session>(session: S): S =>
  isMidTurn(session) && rollsItself(session) ? rollTurn(session) : session;

/** Any dice that belong with the choice are rolled at once. */
export function choose<S extends Session>(session: S, choice: Choice): S {
  const chosen = feed(session, choice);
  return leadsRoll(choice) && rollsItself(chosen) ? rollTurn(chosen) : finishTurn(chosen);
}

/** This is the choice that the secret parts make, or `undefined` while a player has yet to give theirs. */
export const sealedChoice = ({ game, state, seed }: Session, sealed: Sealed) =>
  game.picking?.choiceFrom?.(state, sealed, seed ?? 0);

/** A player who just rolls on makes this choice. It is `undefined` wherever a choice must be made deliberately. */
export const routineChoice = (session: Session) =>
  session.state.hasTag('routine') ? choicesOnOffer(session)[0] : undefined;

export const canRollOn = (session: Session) => canRoll(session) || routineChoice(session) !== undefined;

export function rollOn<S extends Session>(session: S, picked?: Die): S {
  const choice = routineChoice(session);
  return rollTurn(choice ? feed(session, choice) : session, picked);
}

export function rollUntil<S extends Session>(session: S, stop: (now: S) => boolean): S {
  let now = session;
  for (;;) {
    // A choice that needs no player's part is between two computers.
    const choice = sealedChoice(now, {});
    const next = choice ? choose(now, choice) : rollTurn(now);
    if (next === now || stop(next)) return next;
    now = next;
  }
}

/** This lists the game after each move but the first `skipped`, oldest first. -1 includes the start too. */
export function stepsSince<Setup, State extends Snapshot>(
  session: Session<Setup, State>,
  skipped: number,
): Session<Setup, State>[] {
  const steps = [];
  let now: Session<Setup, State> | undefined = session;
  for (; now && now.log.length > skipped; now = now.before) steps.push(now);
  return steps.reverse();
}

/** Only a move that a person entered can be undone, so that nobody can undo a bad virtual roll. */
export const canUndo = ({ before }: Session) => before !== undefined && !rollsItself(before);
