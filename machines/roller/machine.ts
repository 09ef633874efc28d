import { assertEvent, assign, setup } from 'xstate';
import type { NumberRoll, Roll } from '../dice/die.ts';

const recentThrows = 60;

interface RollerContext {
  /** Newest first. */
  readonly recent: readonly NumberRoll[];
  readonly tally: Readonly<Record<NumberRoll['type'], Readonly<Record<number, number>>>>;
}

const anyThrow = { target: 'thrown', actions: 'count' } as const;
const throws = { D4: anyThrow, D6: anyThrow, D12: anyThrow };

export const rollerMachine = setup({
  types: {} as { context: RollerContext; events: Roll },
  actions: {
    count: assign(({ context: { recent, tally }, event }) => {
      assertEvent(event, ['D4', 'D6', 'D12']);
      const seen = tally[event.type];
      return {
        recent: [event, ...recent].slice(0, recentThrows),
        tally: { ...tally, [event.type]: { ...seen, [event.face]: (seen[event.face] ?? 0) + 1 } },
      };
    }),
  },
}).createMachine({
  id: 'roller',
  context: { recent: [], tally: { D4: {}, D6: {}, D12: {} } },
  initial: 'ready',
  states: {
    ready: { on: throws },
    thrown: { on: throws },
  },
});
