import { assign, setup } from 'xstate';
import type { NumberRoll } from '../dice/numbered.ts';
import { emptyHistory } from '../history.ts';
import { type Encounter, type EncounterSetup, outcomeOf, playRound } from './rules.ts';

const encounter = setup({
  types: {} as { context: Encounter; events: NumberRoll; input: EncounterSetup },
  guards: {
    hasDied: ({ context }) => outcomeOf(context) === 'death',
    tooClose: ({ context }) => outcomeOf(context) === 'stalemate',
  },
  actions: {
    applyThrow: assign(({ context, event: { face } }) =>
      context.firstThrow === undefined
        ? { firstThrow: face }
        : { ...playRound(context, [context.firstThrow, face]), firstThrow: undefined },
    ),
  },
});

const rounds = encounter.createStateConfig({
  initial: 'firstThrow',
  states: {
    firstThrow: { on: { D6: { target: 'secondThrow', actions: 'applyThrow' } } },
    secondThrow: { tags: 'midTurn', on: { D6: { target: 'firstThrow', actions: 'applyThrow' } } },
  },
});

export const encounterMachine = encounter.createMachine({
  id: 'encounter',
  context: ({ input }) => ({ ...input, rounds: emptyHistory }),
  initial: 'fighting',
  states: {
    fighting: {
      ...rounds,
      always: [
        { guard: 'hasDied', target: 'death' },
        { guard: 'tooClose', target: 'stalemate' },
      ],
    },
    // In a stalemate strength can never change again, but skill still can, so more rounds are allowed.
    stalemate: { ...rounds, tags: 'finished' },
    death: { type: 'final', tags: 'finished' },
  },
});
