import { type ActorRef, assertEvent, assign, raise, type Snapshot, sendTo, setup } from 'xstate';
import type { Die, Roll } from '../dice/die.ts';
import { type Choice, isRoll, type Sealed } from './game.ts';
import type { RecorderEvent } from './recorder-setup.ts';
import {
  canRoll,
  canUndo,
  choicesOnOffer,
  choose,
  diceOnOffer,
  feed,
  isAtRest,
  isComputersTurn,
  rollsItself,
  rollTurn,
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
}

export type PlayEvent =
  | { type: 'ROLL' | 'SKIP' | 'UNDO' | 'SAVED' | 'SETTLE' | 'AUTO' | 'STOP' | 'PAUSE' | 'UNPAUSE' }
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
    canRoll: ({ context }) => canRoll(context.session),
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
    mustStop: ({ context: { session } }) => isAtRest(session) || !canRoll(session),
    // At a pause the computer waits for a key, so that the player has time to read the screen.
    computerIsOn: ({ context: { session } }) =>
      isComputersTurn(session) && canRoll(session) && !isAtRest(session),
  },
  actions: {
    roll: assign(({ context }) => afterTurn(context, rollTurn(context.session, context.picked))),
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
    pick: assign(({ event }) => {
      assertEvent(event, 'PICK');
      return { picked: event.die };
    }),
    spin: assign({ spins: ({ context }) => context.spins - 1 }),
    show: assign({ shown: ({ context }) => context.session, picked: undefined, sealed: undefined, spins: 0 }),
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
  context: ({ input }) => ({ ...input, shown: input.session, spins: 0 }),
  type: 'parallel',
  states: {
    dice: {
      initial: 'still',
      states: {
        still: {
          entry: ['show', 'cueFlourish', 'reportShown'],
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
            PICK: { actions: 'pick' },
          },
        },
        // A move is saved before it is shown, so that killing the program never loses a move that the player saw.
        saving: { entry: 'save', on: { SAVED: 'tumbling' } },
        tumbling: {
          always: { guard: 'hasLanded', target: 'still' },
          after: { spin: { target: 'tumbling', reenter: true, actions: 'spin' } },
          on: { SETTLE: 'still' },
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
          always: { guard: 'mustStop', target: 'manual' },
          after: { pace: { target: 'automatic', reenter: true, actions: 'rollNow' } },
          on: { STOP: 'manual' },
        },
        paused: { on: { UNPAUSE: 'manual' } },
      },
    },
  },
});
