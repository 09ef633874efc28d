import { assign, setup } from 'xstate';
import { markMachine } from './mark.ts';
import { practiseMachine } from './practise.ts';
import { worksheetsMachine } from './worksheets.ts';

/** The Classroom's menu. Its input and its output are the seed of the next questions, so that a second visit has new ones. */
export const classroomMachine = setup({
  types: {} as {
    context: { seed: number };
    events: { type: 'MARK' | 'PRACTISE' | 'WORKSHEETS' | 'BACK' };
    input: number;
    output: number;
    children: { mark: 'mark'; practise: 'practise'; worksheets: 'worksheets' };
  },
  actors: { mark: markMachine, practise: practiseMachine, worksheets: worksheetsMachine },
}).createMachine({
  id: 'classroom',
  context: ({ input }) => ({ seed: input }),
  output: ({ context }) => context.seed,
  initial: 'menu',
  states: {
    menu: { on: { MARK: 'marking', PRACTISE: 'practising', WORKSHEETS: 'makingSheets', BACK: 'left' } },
    marking: { invoke: { id: 'mark', src: 'mark', onDone: 'menu' } },
    practising: {
      invoke: {
        id: 'practise',
        src: 'practise',
        input: ({ context }) => context.seed,
        onDone: { target: 'menu', actions: assign({ seed: ({ event }) => event.output }) },
      },
    },
    makingSheets: {
      invoke: {
        id: 'worksheets',
        src: 'worksheets',
        input: ({ context }) => context.seed,
        onDone: { target: 'menu', actions: assign({ seed: ({ event }) => event.output }) },
      },
    },
    left: { type: 'final' },
  },
});
