import { assign, setup } from 'xstate';
import { isOut, score } from '../cricket/batting.ts';
import type { CricketRoll } from '../cricket/dice.ts';
import { openScorecard } from '../cricket/innings.ts';
import { mapPair } from '../lists.ts';
import { inningsIsOver, type Match, type MatchSetup } from './rules.ts';

const match = setup({
  types: {} as { context: Match; events: CricketRoll; input: MatchSetup },
  guards: {
    isOut,
    isOver: ({ context }) => inningsIsOver(context),
  },
  actions: {
    score: assign(score),
    changeSides: assign({ batting: 1 }),
  },
});

const inningsUntil = (next: string) =>
  match.createStateConfig({
    initial: 'facing',
    states: {
      facing: {
        on: { BALL: [{ guard: 'isOut', target: 'appeal', actions: 'score' }, { actions: 'score' }] },
        always: { guard: 'isOver', target: next },
      },
      appeal: { on: { APPEAL: { target: 'facing', actions: 'score' } } },
    },
  });

export const matchMachine = match.createMachine({
  id: 'match',
  context: ({ input }) => ({ ...input, ...openScorecard(mapPair(input.players, ({ name }) => name)) }),
  initial: 'firstInnings',
  states: {
    firstInnings: inningsUntil('#match.interval'),
    interval: {
      tags: 'pause',
      entry: 'changeSides',
      on: {
        BALL: [
          { guard: 'isOut', target: 'chase.appeal', actions: 'score' },
          { target: 'chase.facing', actions: 'score' },
        ],
      },
    },
    chase: inningsUntil('#match.result'),
    result: { type: 'final', tags: 'finished' },
  },
});
