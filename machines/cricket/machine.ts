import { assign, setup } from 'xstate';
import { mapPair, type Pair } from '../lists.ts';
import { isOut, score } from './batting.ts';
import { type CricketRoll, dismisses } from './dice.ts';
import { openInnings, type Scorecard } from './innings.ts';

export interface CricketSetup {
  readonly names: Pair<string>;
  /** A cup may give either side to the computer, which rolls for itself. */
  readonly computers?: Pair<boolean>;
}

const openingCard = ({ names, computers }: CricketSetup): Scorecard => ({
  innings: mapPair(names, (name, side) => ({ ...openInnings(name), isComputer: computers?.[side] })),
  batting: 0,
});

const cricket = setup({
  types: {} as { context: Scorecard; events: CricketRoll; input: CricketSetup },
  guards: {
    isOut: ({ event }) => isOut(event),
    dismissed: ({ event }) => event.type === 'APPEAL' && dismisses(event.face),
  },
  actions: {
    score: assign(({ context, event }) => score(context, event)),
    changeBatter: assign({ batting: 1 }),
  },
});

const inningsUntil = (next: string) =>
  cricket.createStateConfig({
    initial: 'bowling',
    states: {
      bowling: {
        on: { BALL: [{ guard: 'isOut', target: 'appeal', actions: 'score' }, { actions: 'score' }] },
      },
      appeal: {
        on: {
          APPEAL: [
            { guard: 'dismissed', target: next, actions: 'score' },
            { target: 'bowling', actions: 'score' },
          ],
        },
      },
    },
  });

export const cricketMachine = cricket.createMachine({
  id: 'cricket',
  context: ({ input }) => openingCard(input),
  initial: 'firstInnings',
  states: {
    firstInnings: inningsUntil('#cricket.turnChange'),
    turnChange: {
      tags: 'pause',
      entry: 'changeBatter',
      on: {
        BALL: [
          { guard: 'isOut', target: 'secondInnings.appeal', actions: 'score' },
          { target: 'secondInnings.bowling', actions: 'score' },
        ],
      },
    },
    secondInnings: inningsUntil('#cricket.result'),
    result: { type: 'final', tags: 'finished' },
  },
});
