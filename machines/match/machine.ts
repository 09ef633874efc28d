import { assign, setup } from 'xstate';
import { isOut, score } from '../cricket/batting.ts';
import { openScorecard } from '../cricket/innings.ts';
import type { Roll } from '../dice/die.ts';
import { mapPair } from '../lists.ts';
import { inningsIsOver, type Match, type MatchSetup } from './rules.ts';

const match = setup({
  types: {} as { context: Match; events: Roll; input: MatchSetup },
  guards: {
    isOut,
    ends: (roll) => inningsIsOver(score(roll)),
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
        on: {
          BALL: [
            { guard: 'isOut', target: 'appeal', actions: 'score' },
            { guard: 'ends', target: next, actions: 'score' },
            { actions: 'score' },
          ],
        },
      },
      appeal: {
        on: {
          APPEAL: [
            { guard: 'ends', target: next, actions: 'score' },
            { target: 'facing', actions: 'score' },
          ],
        },
      },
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
          { guard: 'ends', target: 'result', actions: 'score' },
          { target: 'chase.facing', actions: 'score' },
        ],
      },
    },
    chase: inningsUntil('#match.result'),
    result: { type: 'final', tags: 'finished' },
  },
});
