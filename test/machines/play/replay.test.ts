import { describe, expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { replayMachine, shownStep } from '../../../machines/play/replay.ts';
import { cricketPlan, movesIn, played } from '../support/games.ts';
import { testStatechart } from '../support/statechart.ts';

const input = { session: played(cricketPlan, '4 6 1'), paceMs: 800 };

describe('a replay', () => {
  testStatechart(replayMachine, {
    inputs: [input],
    events: [
      ...[-Infinity, -1, 1, Infinity].map((by) => ({ type: 'STEP', by })),
      ...['AUTO', 'STOP', 'PAUSE', 'xstate.after.pace.replay.automatic'].map((type) => ({ type })),
    ],
    bound: ({ context }) => context.index,
    states: {
      manual: ({ from, event, to }) => {
        const by = event.by ?? (['STOP', 'PAUSE'].includes(event.type) ? 0 : 1);
        expect(shownStep(to.context).log.length).toBe(Math.max(0, Math.min(3, from.context.index + by)));
      },
      automatic: ({ from, to }) => expect(to.context.index).toBe((from.context.index + 1) % 4),
    },
  });

  it('plays itself at its pace, and stops at the end', () => {
    const clock = new SimulatedClock();
    const replay = createActor(replayMachine, { input, clock }).start();
    replay.send({ type: 'AUTO' });
    const seen = [0, 799, 1, 800, 800].map((ms) => {
      clock.increment(ms);
      return movesIn(shownStep(replay.getSnapshot().context));
    });
    expect([seen, replay.getSnapshot().value]).toEqual([['4', '4', '4 6', '4 6 1', '4 6 1'], 'manual']);
  });
});
