import { describe, expect } from 'vitest';
import { createEmptyActor } from 'xstate';
import { appealDie, bowlDie } from '../../../machines/cricket/dice.ts';
import { challenges, keep, stand, walkOn } from '../../../machines/gauntlet/moves.ts';
import { at } from '../../../machines/lists.ts';
import { shotDice } from '../../../machines/match/rules.ts';
import { playMachine } from '../../../machines/play/machine.ts';
import {
  canRollOn,
  choose,
  isAtRest,
  isComputersTurn,
  rollOn,
  rollsItself,
} from '../../../machines/play/session.ts';
import { seeded } from '../gauntlet/support.ts';
import { callPlan, heads } from '../support/call-game.ts';
import { cricketPlan, encounterPlan, matchPlan, played, start } from '../support/games.ts';
import { testStatechart } from '../support/statechart.ts';

/** The computer bats first and a person chases with real dice, so that every kind of roll has its moment. */
const match = start(matchPlan({ overs: 1, wickets: 1 }, 'steady'), 'real');
/** Returns a run of the Gauntlet whose next throw will need a decision from the player. */
function beforeDecision(session) {
  const next = rollOn(session);
  return canRollOn(next) ? beforeDecision(next) : session;
}
const [nearPeril, nearWin] = [choose(seeded(1450), keep[0]), choose(seeded(2), keep[1])].map((run) =>
  beforeDecision(choose(run, challenges[0])),
);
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
      { ...input, session: played(cricketPlan, 'out'), animated: false },
      { ...input, session: start(encounterPlan('12/12', '12/30'), 'virtual'), animated: false },
      { ...input, session: nearPeril, animated: false },
      { ...input, session: nearWin, animated: false },
    ],
    events: [
      ...[
        'ROLL',
        'UNDO',
        'SKIP',
        'SAVED',
        'SETTLE',
        'AUTO',
        'STOP',
        'PAUSE',
        'UNPAUSE',
        'GO_ON',
        ...timers,
      ].map((type) => ({ type })),
      { type: 'ENTER', roll: at(bowlDie.sides, 5) },
      { type: 'ENTER', roll: at(appealDie.sides, 1) },
      { type: 'CHOOSE', choice: heads },
      { type: 'SEAL', part: { shot: 'slog' } },
      { type: 'SEAL', part: { delivery: 'yorker' } },
      ...[stand, walkOn, challenges[0]].map((choice) => ({ type: 'CHOOSE', choice })),
      { type: 'KEY', name: 'enter' },
      { type: 'KEY', name: '4' },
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
      'dice.atBreak': ({ from, to: { context } }) => {
        expect(isAtRest(context.shown)).toBe(true);
        if (from.matches({ dice: 'atBreak' })) expect(context.lastKey).toBe(from.context.lastKey);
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
        if (from.matches({ pace: 'automatic' }) || from.matches({ pace: 'standingBy' }))
          expect(event.type === 'STOP' || isAtRest(session)).toBe(true);
      },
      'pace.automatic': ({ to }) => {
        expect([rollsItself(to.context.session), isAtRest(to.context.session)]).toEqual([true, false]);
      },
      'pace.standingBy': ({ to }) => expect(canRollOn(to.context.session)).toBe(false),
      'pace.paused': ({ from, event }) => {
        expect(event.type === 'PAUSE' || from.matches({ pace: 'paused' })).toBe(true);
      },
    },
  });
});
