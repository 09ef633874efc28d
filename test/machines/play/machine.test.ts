import { describe, expect } from 'vitest';
import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import { at } from '../../../machines/lists.ts';
import { shotDice } from '../../../machines/match/rules.ts';
import { type PlayEvent, playMachine } from '../../../machines/play/machine.ts';
import { isAtRest, rollsItself } from '../../../machines/play/session.ts';
import { matchPlan, start } from '../support/games.ts';
import { testStatechart } from '../support/statechart.ts';

/** The computer bats first and a person chases with real dice, so that every event has its moment. */
const session = start(matchPlan({ overs: 1, wickets: 1 }, 'steady'), 'real');

const timers = ['spin.play.dice.tumbling', 'pace.play.pace.automatic'].map(
  (timer) => ({ type: `xstate.after.${timer}` }) as unknown as PlayEvent,
);

describe('the play statechart', () => {
  testStatechart(playMachine, {
    inputs: [
      { session, animated: true },
      { session, animated: false },
    ],
    events: [
      ...(['ROLL', 'UNDO', 'SKIP', 'SETTLE', 'AUTO', 'WATCH', 'STOP'] as const).map((type) => ({ type })),
      { type: 'ENTER', roll: at(bowlDie.sides, 5) },
      { type: 'ENTER', roll: at(appealDie.sides, 1) },
      { type: 'PICK', die: shotDice.slog },
      ...timers,
    ],
    bound: ({ context }) => [context.session.log.length, context.spins],
    states: {
      'dice.still': ({ from, to, actions }) => {
        expect(to.context.shown).toBe(to.context.session);
        expect(actions.includes('store')).toBe(to.context.session !== from.context.session);
      },
      'dice.tumbling': ({ to: { context }, actions }) => {
        expect(context.animated).toBe(true);
        expect(context.shown.log).toEqual(context.session.log.slice(0, -1));
        expect(actions).not.toContain('settled');
      },
      'pace.manual': ({ from, event, to }) => {
        const stopped = event.type === 'STOP' || isAtRest(to.context.session);
        expect(stopped || (from.matches({ pace: 'manual' }) && !['AUTO', 'WATCH'].includes(event.type))).toBe(
          true,
        );
      },
      'pace.automatic': ({ to }) => {
        expect([rollsItself(to.context.session), isAtRest(to.context.session)]).toEqual([true, false]);
      },
    },
  });
});
