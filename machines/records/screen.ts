import { assertEvent, assign, setup } from 'xstate';

export type RecordsScreenEvent = { type: 'NEXT_DICE' | 'OPEN' | 'CLOSE' } | { type: 'TURN_TO'; page: number };

/** The Records screen shows a table or one row's card, and filters the games by their dice independently. */
export const recordsScreenMachine = setup({
  types: {} as { context: { page?: number }; events: RecordsScreenEvent },
  actions: {
    turnPage: assign(({ event }) => {
      assertEvent(event, 'TURN_TO');
      return { page: event.page };
    }),
  },
}).createMachine({
  id: 'recordsScreen',
  // Until the user chooses a page, the screen shows the first one that has any rows.
  context: {},
  type: 'parallel',
  states: {
    view: {
      initial: 'table',
      on: { TURN_TO: { target: '.table', actions: 'turnPage' } },
      states: {
        table: { on: { OPEN: 'card' } },
        card: { on: { CLOSE: 'table' } },
      },
    },
    dice: {
      initial: 'all',
      states: {
        all: { on: { NEXT_DICE: 'virtual' } },
        virtual: { on: { NEXT_DICE: 'real' } },
        real: { on: { NEXT_DICE: 'all' } },
      },
    },
  },
});
