import { describe, expect, it, vi } from 'vitest';
import { createActor, fromTransition, SimulatedClock } from 'xstate';
import { flourishFrames, flourishMachine } from '../../../machines/app/flourish.ts';
import { range } from '../../../machines/lists.ts';
import { recordsMachine } from '../../../machines/records/machine.ts';
import { shippedSlots } from '../../../machines/scores/top-scores.ts';
import { cricketPlan, played, repeated } from '../support/games.ts';
import { testStatechart } from '../support/statechart.ts';

const holding = (contents) => createActor(fromTransition((same) => same, { contents })).start();
const shown = (rolls: string) => ({ type: 'MOVE_SHOWN', session: played(cricketPlan, rolls) }) as const;
const input = {
  session: played(cricketPlan),
  animated: true,
  scores: holding({ slots: shippedSlots }),
  records: createActor(recordsMachine),
};
const fifty = repeated('6', 9);

function flourish(animated = true) {
  const clock = new SimulatedClock();
  const timers = vi.spyOn(clock, 'setTimeout');
  const actor = createActor(flourishMachine, { clock, input: { ...input, animated } }).start();
  const wait = (frames: number) => {
    for (const _ of range(frames)) clock.increment(110);
  };
  return { send: actor.send, now: () => actor.getSnapshot(), timers, wait };
}

describe('the flourish statechart', () => {
  testStatechart(flourishMachine, {
    inputs: [input],
    events: [shown('6'), shown(fifty), { type: 'xstate.after.frame.flourish.celebrating' }],
    bound: ({ context }) => [context.session.log.length, context.frame],
    states: {
      quiet: ({ to }) => expect(to.context.celebrated).toBeUndefined(),
      celebrating: ({ to }) => expect(to.context.celebrated?.state.context.innings[0].runs).toBe(54),
    },
  });
});

describe('a flourish', () => {
  it('runs on while play does, and sets no timer once it ends', () => {
    const { send, now, timers, wait } = flourish();
    send(shown(fifty));
    send(shown(`${fifty} 1`));
    wait(flourishFrames - 1);
    expect(now().value).toBe('celebrating');
    wait(1);
    const started = timers.mock.calls.length;
    wait(50);
    expect([now().value, timers.mock.calls.length]).toEqual(['quiet', started]);
  });

  it('never starts without animation', () => {
    const { send, now, timers } = flourish(false);
    send(shown(fifty));
    expect([now().value, timers.mock.calls]).toEqual(['quiet', []]);
  });

  it('ends on an undo, even one that goes back to a big moment', () => {
    const { send, now } = flourish();
    for (const rolls of [fifty, `${fifty} 1`, fifty]) send(shown(rolls));
    expect(now().value).toBe('quiet');
  });

  it('greets a score that passes the best in the table', () => {
    const { send, now } = flourish();
    send(shown(repeated('6', 7)));
    expect(now().value).toBe('quiet');
    send(shown(repeated('6', 8)));
    expect([now().value, now().context.bests.topScore]).toEqual(['celebrating', 45]);
  });
});
