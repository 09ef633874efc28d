import { assertEvent, assign, setup } from 'xstate';

export type RecordsScreenEvent = { type: 'NEXT_DICE' | 'OPEN' | 'CLOSE' } | { type: 'TURN_TO'; page: number };

/** The Records screen: a page's table or one row's card, for all games or for one kind of dice. */
export const recordsScreenMachine = setup({
  types: {} as { context: { page: number }; events: RecordsScreenEvent },
  actions: {
    turnPage: assign(({ event }) => {
      assertEvent(event, 'TURN_TO');
      return { page: event.page };
    }),
  },
}).createMachine({
  id: 'recordsScreen',
  context: { page: 0 },
  type: 'parallel',
  states: {
    view: {
      initial: 'table',
      states: {
        table: { on: { OPEN: 'card', TURN_TO: { actions: 'turnPage' } } },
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
