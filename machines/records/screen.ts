import { assertEvent, assign, setup } from 'xstate';

export type RecordsScreenEvent = { type: 'NEXT_DICE' | 'OPEN' | 'CLOSE' } | { type: 'TURN_TO'; page: number };

/** The Records screen: a page's table or one row's card, for all games or for one kind of dice. */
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
  // Until a page is chosen, the screen shows the first that has something on it.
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
