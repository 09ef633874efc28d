import { assertEvent, assign, setup } from 'xstate';

export interface Question {
  readonly text: string;
  onYes(): void;
}

type OverlayEvent =
  { type: 'ASK'; question: Question } | { type: 'HELP' } | { type: 'YES' } | { type: 'CLOSE' };

/** What covers the open screen: nothing, its help, or a question that needs a yes. */
export const overlayMachine = setup({
  types: {} as { context: { question?: Question }; events: OverlayEvent },
  actions: {
    pose: assign(({ event }) => {
      assertEvent(event, 'ASK');
      return { question: event.question };
    }),
    agree: ({ context }) => context.question?.onYes(),
  },
}).createMachine({
  id: 'overlay',
  context: {},
  initial: 'none',
  states: {
    none: { on: { HELP: 'help', ASK: { target: 'asking', actions: 'pose' } } },
    help: { on: { CLOSE: 'none', ASK: { target: 'asking', actions: 'pose' } } },
    asking: {
      on: { YES: { target: 'none', actions: 'agree' }, CLOSE: 'none' },
    },
  },
});
