import { assign, setup } from 'xstate';
import { markMachine } from './mark.ts';
import { practiseMachine } from './practise.ts';

/** The Classroom's menu. Its input and its output are the seed of the next questions, so that a second visit has new ones. */
export const classroomMachine = setup({
  types: {} as {
    context: { seed: number };
    events: { type: 'MARK' | 'PRACTISE' | 'BACK' };
    input: number;
    output: number;
    children: { mark: 'mark'; practise: 'practise' };
  },
  actors: { mark: markMachine, practise: practiseMachine },
}).createMachine({
  id: 'classroom',
  context: ({ input }) => ({ seed: input }),
  output: ({ context }) => context.seed,
  initial: 'menu',
  states: {
    menu: { on: { MARK: 'marking', PRACTISE: 'practising', BACK: 'left' } },
    marking: { invoke: { id: 'mark', src: 'mark', onDone: 'menu' } },
    practising: {
      invoke: {
        id: 'practise',
        src: 'practise',
        input: ({ context }) => context.seed,
        onDone: { target: 'menu', actions: assign({ seed: ({ event }) => event.output }) },
      },
    },
    left: { type: 'final' },
  },
});
