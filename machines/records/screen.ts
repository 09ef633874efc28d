import { assign, setup } from 'xstate';

export type RecordsScreenEvent = { type: 'NEXT_DICE' | 'OPEN' | 'CLOSE' } | { type: 'TURN_TO'; page: number };

/** The Records screen shows a table or one row's card, and filters the games by their dice independently. */
export const recordsScreenMachine = setup({
  types: {} as { context: { page?: number }; events: RecordsScreenEvent },
}).createMachine({
  id: 'recordsScreen',
  // Until the user chooses a page, the screen shows the first one that has any rows.
  context: {},
  type: 'parallel',
  states: {
    view: {
      initial: 'table',
      on: { TURN_TO: { target: '.table', actions: assign({ page: ({ event }) => event.page }) } },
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
