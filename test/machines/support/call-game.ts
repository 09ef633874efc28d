import { createActor, createMachine } from 'xstate';
import { d6 } from '../../../machines/dice/numbered.ts';

// The smallest game with a choice: call heads or tails, and a die is then thrown.

export const heads = { type: 'CALL', word: 'heads' };
export const tails = { type: 'CALL', word: 'tails' };

const chart = createMachine({
  initial: 'calling',
  states: {
    calling: { on: { CALL: 'throwing' } },
    throwing: { tags: 'midTurn', on: { D6: 'thrown' } },
    thrown: { type: 'final', tags: 'finished' },
  },
});

const game = {
  kind: 'call',
  start: () => createActor(chart).start(),
  dice: [d6],
  choices: [heads, tails],
  shows: [],
};

export const callPlan = { game, setup: undefined, dice: 'virtual' };
