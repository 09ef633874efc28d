import { assign, setup } from 'xstate';
import { at, clampIndex } from '../lists.ts';
import { type Session, stepsSince } from './session.ts';

interface ReplayInput {
  readonly session: Session;
  readonly paceMs: number;
}

interface ReplayContext {
  /** The first step is the game's start, and each later step follows one move. */
  readonly steps: readonly Session[];
  readonly index: number;
  readonly paceMs: number;
}

/** A step past either end stops at that end, so a step of ±Infinity goes to the start or the finish. */
type ReplayEvent = { type: 'STEP'; by: number } | { type: 'AUTO' | 'STOP' | 'PAUSE' };

export const shownStep = ({ steps, index }: ReplayContext) => at(steps, index);

/** A replay steps through a saved game. It has no recorder, so it cannot change any file. */
export const replayMachine = setup({
  types: {} as { context: ReplayContext; events: ReplayEvent; input: ReplayInput },
  delays: { pace: ({ context }) => context.paceMs },
  guards: { atEnd: ({ context }) => context.index === context.steps.length - 1 },
  actions: {
    step: assign({
      index: ({ context, event }) =>
        clampIndex(context.index + (event.type === 'STEP' ? event.by : 1), context.steps.length - 1),
    }),
    rewind: assign({ index: 0 }),
  },
}).createMachine({
  id: 'replay',
  context: ({ input }) => ({ steps: stepsSince(input.session, -1), index: 0, paceMs: input.paceMs }),
  initial: 'manual',
  states: {
    manual: {
      on: {
        STEP: { actions: 'step' },
        AUTO: [
          { guard: 'atEnd', target: 'automatic', actions: 'rewind' },
          { target: 'automatic', actions: 'step' },
        ],
      },
    },
    automatic: {
      always: { guard: 'atEnd', target: 'manual' },
      after: { pace: { target: 'automatic', reenter: true, actions: 'step' } },
      on: { STEP: { target: 'manual', actions: 'step' }, STOP: 'manual', PAUSE: 'manual' },
    },
  },
});
