import { type ActorRef, assertEvent, assign, raise, type Snapshot, sendTo, setup } from 'xstate';
import type { Die, Roll } from '../dice/die.ts';
import { goOnKey, startsBreak } from './breaks.ts';
import { type Choice, isRoll, type Sealed } from './game.ts';
import type { RecorderEvent } from './recorder-setup.ts';
import {
  canRoll,
  canRollOn,
  canUndo,
  choicesOnOffer,
  choose,
  diceOnOffer,
  feed,
  isAtRest,
  isComputersTurn,
  rollOn,
  rollsItself,
  rollUntil,
  type Session,
  sealedChoice,
} from './session.ts';

export interface PlayInput {
  readonly session: Session;
  readonly recorder: ActorRef<Snapshot<unknown>, RecorderEvent>;
  readonly animated: boolean;
  /** This is the time between two automatic rolls. */
  readonly paceMs: number;
}

interface PlayContext extends PlayInput {
  /** The player sees this game, which lags behind `session` while a move is saved and the dice tumble. */
  readonly shown: Session;
  /** The player's pick lasts for the next roll only. */
  readonly picked?: Die;
  /** Secret parts of a choice wait here and not in the log, so that no save, replay or undo can show one. */
  readonly sealed?: Sealed;
  /** This becomes true once the player has entered a face by the pips of an ordinary die. */
  readonly usesPips?: boolean;
  /** The tumbling dice will turn over this many more times. */
  readonly spins: number;
  /** This key may still be held down. It stays as it is during a break. */
  readonly lastKey: string;
  /** This is true from the move that starts a break until the players go on. */
  readonly isAtBreak: boolean;
}

export type PlayEvent =
  | { type: 'ROLL' | 'SKIP' | 'UNDO' | 'SAVED' | 'SETTLE' | 'AUTO' | 'STOP' | 'PAUSE' | 'UNPAUSE' | 'GO_ON' }
  | { type: 'KEY'; name: string }
  | { type: 'ENTER'; roll: Roll; byPips?: boolean }
  | { type: 'CHOOSE'; choice: Choice }
  | { type: 'SEAL'; part: Sealed }
  | { type: 'PICK'; die: Die };

/** The dice tumble only if the turn ended on a roll, since a choice has no die to show. */
function afterTurn({ animated }: PlayContext, session: Session) {
  const { last } = session.log;
  return { session, spins: animated && last && isRoll(last) ? 4 : 0 };
}

const completedBy = ({ session, sealed }: PlayContext, event: PlayEvent) =>
  event.type === 'SEAL' ? sealedChoice(session, { ...sealed, ...event.part }) : undefined;

const play = setup({
  types: {} as { context: PlayContext; events: PlayEvent; input: PlayInput },
  delays: { spin: 60, pace: ({ context }) => context.paceMs },
  guards: {
    canRoll: ({ context }) => canRollOn(context.session),
    canSkip: ({ context }) => canRoll(context.session) && isComputersTurn(context.session),
    canEnter: ({ context: { session }, event }) =>
      event.type === 'ENTER' &&
      !rollsItself(session) &&
      diceOnOffer(session).some(({ sides }) => sides.includes(event.roll)),
    canChoose: ({ context, event }) =>
      event.type === 'CHOOSE' && choicesOnOffer(context.session).includes(event.choice),
    isLastPart: ({ context, event }) => completedBy(context, event) !== undefined,
    canUndo: ({ context }) => canUndo(context.session),
    hasLanded: ({ context }) => context.spins === 0,
    isAtBreak: ({ context }) => context.isAtBreak,
    isInPlay: ({ context }) => !context.isAtBreak,
    hasNothingToPick: ({ context: { session } }) =>
      canRoll(session) && (isComputersTurn(session) || diceOnOffer(session).length === 1),
    // A face of a real die is never entered by accident, so any fresh key ends the break and then acts as usual.
    isFreshEntry: ({ context: { session, lastKey }, event }) =>
      event.type === 'KEY' && !rollsItself(session) && ![lastKey, goOnKey(lastKey)].includes(event.name),
    mustStop: ({ context: { session } }) => isAtRest(session) || !rollsItself(session),
    needsChoice: ({ context }) => !canRollOn(context.session),
    // At a pause the computer waits for a key, so that the player has time to read the screen.
    computerIsOn: ({ context: { session } }) =>
      isComputersTurn(session) && canRoll(session) && !isAtRest(session),
  },
  actions: {
    roll: assign(({ context }) => afterTurn(context, rollOn(context.session, context.picked))),
    skip: assign({ session: ({ context }) => rollUntil(context.session, isAtRest) }),
    undo: assign({ session: ({ context: { session } }) => session.before ?? session }),
    enter: assign(({ context, event }) => {
      assertEvent(event, 'ENTER');
      return { session: feed(context.session, event.roll), usesPips: context.usesPips || event.byPips };
    }),
    choose: assign(({ context, event }) => {
      assertEvent(event, 'CHOOSE');
      return afterTurn(context, choose(context.session, event.choice));
    }),
    seal: assign(({ context, event }) => {
      assertEvent(event, 'SEAL');
      return { sealed: { ...context.sealed, ...event.part } };
    }),
    reveal: assign(({ context, event }) => {
      const choice = completedBy(context, event);
      return choice ? afterTurn(context, choose(context.session, choice)) : {};
    }),
    spin: assign({ spins: ({ context }) => context.spins - 1 }),
    show: assign({ shown: ({ context }) => context.session, picked: undefined, sealed: undefined, spins: 0 }),
    // An undo starts no break, so that `u` can go back through one.
    noteBreak: assign({
      isAtBreak: ({ context: { session, shown } }) =>
        session.log.length > shown.log.length && startsBreak(session),
    }),
    endBreak: assign({ isAtBreak: false }),
    noteKey: assign(({ event }) => {
      assertEvent(event, 'KEY');
      return { lastKey: event.name };
    }),
    rollNow: raise({ type: 'ROLL' }),
    save: sendTo(
      ({ context }) => context.recorder,
      ({ context, self }): RecorderEvent => ({ type: 'RECORD', session: context.session, replyTo: self }),
    ),
    reportShown: sendTo(({ context }) => context.recorder, { type: 'SHOWN' }),
    cueFlourish: ({ context, system }) =>
      system.get('flourish')?.send({ type: 'MOVE_SHOWN', session: context.shown }),
  },
});

/** This actor runs any game. It decides where the moves come from, what can be undone, and the pace. */
export const playMachine = play.createMachine({
  id: 'play',
  // Most games are opened with Enter, which may still be held.
  context: ({ input }) => ({
    ...input,
    shown: input.session,
    spins: 0,
    lastKey: 'enter',
    isAtBreak: startsBreak(input.session),
  }),
  type: 'parallel',
  states: {
    dice: {
      initial: 'still',
      on: { KEY: { guard: 'isInPlay', actions: 'noteKey' } },
      states: {
        still: {
          entry: ['show', 'cueFlourish', 'reportShown'],
          always: { guard: 'isAtBreak', target: 'atBreak' },
          on: {
            ROLL: { guard: 'canRoll', target: 'saving', actions: 'roll' },
            AUTO: { guard: 'canRoll', target: 'saving', actions: 'roll' },
            SKIP: { guard: 'canSkip', target: 'saving', actions: 'skip' },
            ENTER: { guard: 'canEnter', target: 'saving', actions: 'enter' },
            CHOOSE: { guard: 'canChoose', target: 'saving', actions: 'choose' },
            UNDO: { guard: 'canUndo', target: 'saving', actions: 'undo' },
            SEAL: [
              { guard: 'isLastPart', target: 'saving', actions: ['seal', 'reveal'] },
              { actions: 'seal' },
            ],
            PICK: { actions: assign({ picked: ({ event }) => event.die }) },
          },
        },
        atBreak: {
          exit: 'endBreak',
          on: {
            GO_ON: [{ guard: 'hasNothingToPick', target: 'saving', actions: 'roll' }, { target: 'still' }],
            KEY: { guard: 'isFreshEntry', target: 'still', actions: 'noteKey' },
            UNDO: { guard: 'canUndo', target: 'saving', actions: 'undo' },
          },
        },
        // A move is saved before it is shown, so that killing the program never loses a move that the player saw.
        saving: { entry: 'save', on: { SAVED: 'tumbling' } },
        tumbling: {
          always: { guard: 'hasLanded', target: 'still', actions: 'noteBreak' },
          after: { spin: { target: 'tumbling', reenter: true, actions: 'spin' } },
          on: { SETTLE: { target: 'still', actions: 'noteBreak' } },
        },
      },
    },
    pace: {
      initial: 'manual',
      on: { PAUSE: '.paused' },
      states: {
        manual: {
          always: { guard: 'computerIsOn', target: 'automatic' },
          on: { AUTO: { guard: 'canRoll', target: 'automatic' } },
        },
        automatic: {
          always: [
            { guard: 'mustStop', target: 'manual' },
            { guard: 'needsChoice', target: 'standingBy' },
          ],
          after: { pace: { target: 'automatic', reenter: true, actions: 'rollNow' } },
          on: { STOP: 'manual' },
        },
        standingBy: {
          always: [
            { guard: 'mustStop', target: 'manual' },
            { guard: 'canRoll', target: 'automatic' },
          ],
          on: { STOP: 'manual' },
        },
        paused: { on: { UNPAUSE: 'manual' } },
      },
    },
  },
});
