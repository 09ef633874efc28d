import { describe, expect } from 'vitest';
import { createEmptyActor } from 'xstate';
import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import { at } from '../../../machines/lists.ts';
import { shotDice } from '../../../machines/match/rules.ts';
import { playMachine } from '../../../machines/play/machine.ts';
import { isAtRest, isComputersTurn, rollsItself } from '../../../machines/play/session.ts';
import { callPlan, heads } from '../support/call-game.ts';
import { matchPlan, start } from '../support/games.ts';
import { testStatechart } from '../support/statechart.ts';

/** The computer bats first and a person chases with real dice, so that every kind of roll has its moment. */
const match = start(matchPlan({ overs: 1, wickets: 1 }, 'steady'), 'real');
const input = { recorder: createEmptyActor(), paceMs: 800 };
const timers = ['spin.play.dice.tumbling', 'pace.play.pace.automatic'].map(
  (timer) => `xstate.after.${timer}`,
);

describe('the play statechart', () => {
  testStatechart(playMachine, {
    inputs: [
      { ...input, session: match, animated: false },
      { ...input, session: start(callPlan, 'virtual'), animated: true },
      { ...input, session: start(matchPlan({ overs: 1, wickets: 1 }), 'virtual'), animated: false },
      {
        ...input,
        session: start(matchPlan({ overs: 1, wickets: 1, bowling: true }), 'real'),
        animated: false,
      },
    ],
    events: [
      ...['ROLL', 'UNDO', 'SKIP', 'SAVED', 'SETTLE', 'AUTO', 'STOP', 'PAUSE', 'UNPAUSE', ...timers].map(
        (type) => ({ type }),
      ),
      { type: 'ENTER', roll: at(bowlDie.sides, 5) },
      { type: 'ENTER', roll: at(appealDie.sides, 1) },
      { type: 'CHOOSE', choice: heads },
      { type: 'SEAL', part: { shot: 'slog' } },
      { type: 'SEAL', part: { delivery: 'yorker' } },
      { type: 'PICK', die: shotDice.slog },
    ],
    bound: ({ context: { session, spins, sealed } }) => [
      session.setup?.bowling && sealed,
      session.state.value,
      Math.min(session.log.length, 2),
      spins,
    ],
    states: {
      'dice.still': ({ from, event, to }) => {
        expect(to.context.shown).toBe(to.context.session);
        if (from.matches({ dice: 'saving' })) expect(event.type).toBe('SAVED');
      },
      'dice.saving': ({ from, to: { context } }) => {
        expect(context.shown).toBe(from.context.shown);
        expect(context.session).not.toBe(context.shown);
      },
      'dice.tumbling': ({ to: { context } }) => {
        expect(context.animated).toBe(true);
        expect(context.shown.log.length).toBeLessThan(context.session.log.length);
      },
      'pace.manual': ({ from, event, to: { context } }) => {
        const { session } = context;
        expect(isComputersTurn(session) && !isAtRest(session)).toBe(false);
        if (from.matches({ pace: 'automatic' }))
          expect(event.type === 'STOP' || isAtRest(session)).toBe(true);
      },
      'pace.automatic': ({ to }) => {
        expect([rollsItself(to.context.session), isAtRest(to.context.session)]).toEqual([true, false]);
      },
      'pace.paused': ({ from, event }) => {
        expect(event.type === 'PAUSE' || from.matches({ pace: 'paused' })).toBe(true);
      },
    },
  });
});
