import { assertEvent, assign, raise, setup } from 'xstate';
import type { Die, Roll } from '../dice/die.ts';
import {
  canUndo,
  diceOnOffer,
  feed,
  isAtRest,
  isComputersTurn,
  lastPicked,
  rollsItself,
  rollTurn,
  rollUntil,
  type Session,
  undo,
} from './session.ts';

export interface PlayInput {
  readonly session: Session;
  readonly animated: boolean;
}

interface PlayContext extends PlayInput {
  /** The game as the player sees it: one turn behind `session` while the dice tumble. */
  readonly shown: Session;
  readonly picked?: Die;
  /** How often the tumbling dice have turned over. */
  readonly spins: number;
}

export type PlayEvent =
  | { type: 'ROLL' }
  | { type: 'ENTER'; roll: Roll }
  | { type: 'UNDO' }
  | { type: 'PICK'; die: Die }
  | { type: 'SKIP' }
  | { type: 'SETTLE' }
  | { type: 'AUTO' }
  | { type: 'WATCH' }
  | { type: 'STOP' }
  | { type: 'REST' };

const spinsPerTumble = 4;

const canRoll = (session: Session) => rollsItself(session) && diceOnOffer(session).length > 0;

/** Runs any game: where its rolls come from, what can be undone, and how fast it goes. */
export const playMachine = setup({
  types: {} as { context: PlayContext; events: PlayEvent; input: PlayInput },
  delays: { spin: 60, pace: 800 },
  guards: {
    canRoll: ({ context }) => canRoll(context.session),
    canTumble: ({ context }) => canRoll(context.session) && context.animated,
    canSkip: ({ context }) => canRoll(context.session) && isComputersTurn(context.session),
    canEnter: ({ context: { session }, event }) =>
      event.type === 'ENTER' &&
      !rollsItself(session) &&
      diceOnOffer(session).some(({ sides }) => sides.includes(event.roll)),
    canUndo: ({ context }) => canUndo(context.session),
    stillSpinning: ({ context }) => context.spins < spinsPerTumble - 1,
    atRest: ({ context }) => isAtRest(context.session),
  },
  actions: {
    roll: assign({ session: ({ context }) => rollTurn(context.session, context.picked), spins: 0 }),
    skip: assign({ session: ({ context }) => rollUntil(context.session, isAtRest) }),
    undo: assign({ session: ({ context }) => undo(context.session) }),
    enter: assign(({ context, event }) => {
      assertEvent(event, 'ENTER');
      return { session: feed(context.session, event.roll) };
    }),
    pick: assign(({ event }) => {
      assertEvent(event, 'PICK');
      return { picked: event.die };
    }),
    spin: assign({ spins: ({ context }) => context.spins + 1 }),
    show: assign({ shown: ({ context }) => context.session }),
    rollNow: raise({ type: 'ROLL' }),
    checkPace: raise({ type: 'REST' }),
    /** Provided by the app. It runs before a roll is shown, so that a kill loses no roll that was seen. */
    store: () => {},
    /** Provided by the app. It runs whenever the dice come to rest. */
    settled: () => {},
  },
}).createMachine({
  id: 'play',
  context: ({ input }) => ({ ...input, shown: input.session, picked: lastPicked(input.session), spins: 0 }),
  type: 'parallel',
  states: {
    dice: {
      initial: 'still',
      states: {
        still: {
          entry: ['show', 'settled'],
          on: {
            ROLL: [
              {
                guard: 'canTumble',
                target: 'tumbling',
                actions: ['roll', 'store', 'checkPace'],
              },
              { guard: 'canRoll', target: 'still', reenter: true, actions: ['roll', 'store', 'checkPace'] },
            ],
            SKIP: {
              guard: 'canSkip',
              target: 'still',
              reenter: true,
              actions: ['skip', 'store', 'checkPace'],
            },
            ENTER: { guard: 'canEnter', target: 'still', reenter: true, actions: ['enter', 'store'] },
            UNDO: { guard: 'canUndo', target: 'still', reenter: true, actions: ['undo', 'store'] },
            PICK: { actions: 'pick' },
          },
        },
        tumbling: {
          after: {
            spin: [
              { guard: 'stillSpinning', target: 'tumbling', reenter: true, actions: 'spin' },
              { target: 'still' },
            ],
          },
          on: { SETTLE: 'still' },
        },
      },
    },
    pace: {
      initial: 'manual',
      states: {
        manual: {
          on: {
            AUTO: { guard: 'canRoll', target: 'automatic', actions: 'rollNow' },
            // The computer takes a beat first, so that what is on the screen can be read.
            WATCH: { guard: 'canRoll', target: 'automatic' },
          },
        },
        automatic: {
          after: { pace: { target: 'automatic', reenter: true, actions: 'rollNow' } },
          on: { STOP: 'manual', REST: { guard: 'atRest', target: 'manual' } },
        },
      },
    },
  },
});
