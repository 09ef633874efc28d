import { assertEvent, assign, setup } from 'xstate';
import { isOut, score } from '../cricket/batting.ts';
import type { CricketRoll } from '../cricket/dice.ts';
import { openInnings } from '../cricket/innings.ts';
import { mapPair } from '../lists.ts';
import { mayRoll, needsPair, type PairChoice } from './bowling.ts';
import { headStartFor, inningsIsOver, type Match, type MatchSetup } from './rules.ts';

const match = setup({
  types: {} as { context: Match; events: CricketRoll | PairChoice; input: MatchSetup },
  guards: {
    needsPair: ({ context }) => needsPair(context),
    mayRoll: ({ context, event }) => event.type === 'BALL' && mayRoll(context, event),
    isOut: ({ context, event }) => event.type === 'BALL' && mayRoll(context, event) && isOut(event),
    isOver: ({ context }) => inningsIsOver(context),
  },
  actions: {
    showPair: assign(({ event }) => {
      assertEvent(event, 'PAIR');
      return { pair: event };
    }),
    score: assign(({ context, event }) => {
      assertEvent(event, ['BALL', 'APPEAL']);
      return { ...score(context, event), pair: undefined };
    }),
    changeSides: assign({ batting: 1 }),
  },
});

const inningsUntil = (next: string) =>
  match.createStateConfig({
    initial: 'facing',
    states: {
      facing: {
        on: {
          PAIR: { guard: 'needsPair', actions: 'showPair' },
          BALL: [
            { guard: 'isOut', target: 'appeal', actions: 'score' },
            { guard: 'mayRoll', actions: 'score' },
          ],
        },
        always: { guard: 'isOver', target: next },
      },
      appeal: { on: { APPEAL: { target: 'facing', actions: 'score' } } },
    },
  });

export const matchMachine = match.createMachine({
  id: 'match',
  context: ({ input }) => ({
    ...input,
    innings: mapPair(input.players, ({ name }, side) => openInnings(name, headStartFor(input, side))),
    batting: 0,
  }),
  initial: 'firstInnings',
  states: {
    firstInnings: inningsUntil('#match.interval'),
    interval: {
      tags: 'pause',
      entry: 'changeSides',
      // A side whose head start is more than the first side made has won without batting.
      always: { guard: 'isOver', target: 'result' },
      on: {
        PAIR: { guard: 'needsPair', target: 'chase.facing', actions: 'showPair' },
        BALL: [
          { guard: 'isOut', target: 'chase.appeal', actions: 'score' },
          { guard: 'mayRoll', target: 'chase.facing', actions: 'score' },
        ],
      },
    },
    chase: inningsUntil('#match.result'),
    result: { type: 'final', tags: 'finished' },
  },
});
