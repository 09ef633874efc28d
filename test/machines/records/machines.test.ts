import { describe, expect, it } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { recordsMachine } from '../../../machines/records/machine.ts';
import { recordsScreenMachine } from '../../../machines/records/screen.ts';
import { testStatechart } from '../support/statechart.ts';

describe('the records actor', () => {
  const done = (id) => ({ type: `xstate.done.actor.${id}`, output: id });
  const progress = { done: 1, total: 2 };
  testStatechart(recordsMachine, {
    inputs: [undefined],
    events: [
      { type: 'READ' },
      { type: 'CHECK' },
      { type: 'PROGRESS', progress },
      done('read'),
      done('check'),
    ],
    bound: ({ context }) => context,
    states: {
      unread: ({ to }) => expect(to.context.book).toBeUndefined(),
      reading({ from, event, to }) {
        const isQueuing = from.matches('reading') && event.type === 'READ';
        if (event.type === 'PROGRESS') expect(to.context.progress).toBe(progress);
        else if (isQueuing) expect(to.context.wantsReading).toBe(true);
        else expect(to.context).toMatchObject({ wantsReading: false, progress: undefined });
      },
      'ready.idle': ({ event, to }) => expect(to.context.book).toBe(event.output),
      'ready.checking': ({ from, to }) => expect(to.context.book).toBe(from.context.book),
    },
  });

  it('finishes a count that it is asked for again, and then counts once more', async () => {
    let counts = 0;
    const actor = createActor(
      recordsMachine.provide({ actors: { read: fromPromise(async () => ++counts) } }),
    ).start();
    for (let times = 0; times < 3; times++) actor.send({ type: 'READ' });
    expect((await waitFor(actor, (now) => now.matches('ready'))).context.book).toBe(2);
  });
});

describe('the Records screen', () => {
  const follows =
    (before) =>
    ({ from, event, to }) =>
      expect(from.value.dice).toBe(event.type === 'NEXT_DICE' ? before : to.value.dice);
  testStatechart(recordsScreenMachine, {
    inputs: [undefined],
    events: [{ type: 'OPEN' }, { type: 'CLOSE' }, { type: 'NEXT_DICE' }, { type: 'TURN_TO', page: 2 }],
    bound: ({ context }) => context.page,
    states: {
      'view.table': ({ from, event, to }) => expect(to.context.page).toBe(event.page ?? from.context.page),
      'view.card': ({ event }) => expect(['OPEN', 'NEXT_DICE']).toContain(event.type),
      'dice.all': follows('real'),
      'dice.virtual': follows('all'),
      'dice.real': follows('virtual'),
    },
  });
});
