import { describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { overlayMachine } from '../../machines/overlay.ts';
import { testStatechart } from './support/statechart.ts';

const newQuestion = () => ({ text: 'Reset the top scores?', onYes: vi.fn() });

describe('the overlay', () => {
  const question = newQuestion();

  testStatechart(overlayMachine, {
    inputs: [undefined],
    events: [{ type: 'HELP' }, { type: 'ASK', question }, { type: 'YES' }, { type: 'CLOSE' }],
    bound: () => null,
    states: {
      none: ({ from, event, actions }) => {
        expect(actions).toEqual(from.matches('asking') && event.type === 'YES' ? ['agree'] : []);
      },
      help: ({ from, event }) => expect([from.value, event.type]).toEqual(['none', 'HELP']),
      asking: ({ to, actions }) => expect([to.context.question, actions]).toEqual([question, []]),
    },
  });

  it.each([
    ['YES', 1],
    ['CLOSE', 0],
  ] as const)('acts on the first %s only', (type, yeses) => {
    const asked = newQuestion();
    const overlay = createActor(overlayMachine).start();
    overlay.send({ type: 'ASK', question: asked });
    for (const reply of [type, 'YES', 'CLOSE'] as const) overlay.send({ type: reply });
    expect(asked.onYes).toHaveBeenCalledTimes(yeses);
  });
});
