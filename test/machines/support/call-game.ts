import * as v from 'valibot';
import { assign, createActor, createMachine } from 'xstate';
import { d6 } from '../../../machines/dice/numbered.ts';
import { leagueTally } from '../../../machines/records/league.ts';

// The smallest game with a choice: call heads or tails, and a die is then thrown. An even face is heads.

export const heads = { type: 'CALL', word: 'heads' };
export const tails = { type: 'CALL', word: 'tails' };

const chart = createMachine({
  context: ({ input }) => ({ ...input }),
  initial: 'calling',
  states: {
    calling: { on: { CALL: { target: 'throwing', actions: assign({ call: ({ event }) => event.word }) } } },
    throwing: {
      tags: 'midTurn',
      on: { D6: { target: 'thrown', actions: assign({ face: ({ event }) => event.face }) } },
    },
    thrown: { type: 'final', tags: 'finished' },
  },
});

const game = {
  kind: 'call',
  start: (setup) => createActor(chart, { input: setup }).start(),
  setupSchema: v.object({ name: v.string() }),
  dice: [d6],
  choices: [heads, tails],
  shows: [],
  records: leagueTally(
    { unit: ['pip', 'pips'], turn: ['throw', 'throws'], bandWidth: 1, counts: ['heads'] },
    ({ context: { name, call, face } }) => {
      const isHeads = face % 2 === 0;
      const outcome = isHeads === (call === 'heads') ? 'won' : 'lost';
      return [{ name, outcome, score: face, counts: { heads: Number(isHeads) } }];
    },
  ),
};

export const callPlan = { game, setup: undefined, dice: 'virtual' };
