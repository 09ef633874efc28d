import { assertEvent, assign, setup } from 'xstate';
import type { Roll } from '../dice/die.ts';
import { type Encounter, type EncounterSetup, outcomeOf, playRound } from './rules.ts';

function afterThrow({ context, event }: { context: Encounter; event: Roll }): Encounter {
  assertEvent(event, 'D6');
  if (context.firstThrow === undefined) return { ...context, firstThrow: event.face };
  return { ...playRound(context, [context.firstThrow, event.face]), firstThrow: undefined };
}

export const encounterMachine = setup({
  types: {} as { context: Encounter; events: Roll; input: EncounterSetup },
  guards: {
    kills: (roll) => outcomeOf(afterThrow(roll)) === 'death',
    tooClose: (roll) => outcomeOf(afterThrow(roll)) === 'stalemate',
  },
  actions: { applyThrow: assign(afterThrow) },
}).createMachine({
  id: 'encounter',
  context: ({ input }) => ({ ...input, rounds: [] }),
  initial: 'fighting',
  states: {
    fighting: {
      initial: 'firstThrow',
      states: {
        firstThrow: { on: { D6: { target: 'secondThrow', actions: 'applyThrow' } } },
        secondThrow: {
          tags: 'midTurn',
          on: {
            D6: [
              { guard: 'kills', target: '#encounter.death', actions: 'applyThrow' },
              { guard: 'tooClose', target: '#encounter.stalemate', actions: 'applyThrow' },
              { target: 'firstThrow', actions: 'applyThrow' },
            ],
          },
        },
      },
    },
    // Strength can never move again, but skill may, so more rounds can be played.
    stalemate: {
      tags: 'finished',
      initial: 'firstThrow',
      states: {
        firstThrow: { on: { D6: { target: 'secondThrow', actions: 'applyThrow' } } },
        secondThrow: { tags: 'midTurn', on: { D6: { target: 'firstThrow', actions: 'applyThrow' } } },
      },
    },
    death: { type: 'final', tags: 'finished' },
  },
});
