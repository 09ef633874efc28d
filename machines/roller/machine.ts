import { assign, setup } from 'xstate';
import type { NumberRoll } from '../dice/numbered.ts';
import { append, emptyHistory, type History } from '../history.ts';

interface RollerContext {
  readonly throws: History<NumberRoll>;
  readonly tally: Readonly<Record<NumberRoll['type'], Readonly<Record<number, number>>>>;
}

const anyThrow = { target: 'thrown', actions: 'count' } as const;
const throws = { D4: anyThrow, D6: anyThrow, D12: anyThrow };

export const rollerMachine = setup({
  types: {} as { context: RollerContext; events: NumberRoll },
  actions: {
    count: assign(({ context: { throws, tally }, event }) => {
      const seen = tally[event.type];
      return {
        throws: append(throws, event),
        tally: { ...tally, [event.type]: { ...seen, [event.face]: (seen[event.face] ?? 0) + 1 } },
      };
    }),
  },
}).createMachine({
  id: 'roller',
  context: { throws: emptyHistory, tally: { D4: {}, D6: {}, D12: {} } },
  initial: 'ready',
  states: {
    ready: { on: throws },
    thrown: { on: throws },
  },
});
