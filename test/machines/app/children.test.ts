import { describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { dialogMachine } from '../../../machines/app/dialog.ts';
import { createFileMachine } from '../../../machines/app/file.ts';
import { formMachine } from '../../../machines/app/form.ts';
import { asFileProblem, FileProblem } from '../../../machines/file-problem.ts';
import { done, failed, testStatechart } from '../support/statechart.ts';

describe('a form', () => {
  const answer = (text: string) => ({ type: 'ANSWER', id: 'name', answer: text });
  const back = { type: 'BACK' };

  testStatechart(formMachine, {
    inputs: [{ dice: 'real' }],
    events: [answer('Asha'), back, { type: 'ASK_SEED' }, { type: 'SEED', seed: 7 }],
    bound: ({ context }) => Math.min(context.step, 2),
    states: {
      asking: ({ from, event, to }) => {
        const change = from.matches('askingSeed') ? 0 : event.type === 'BACK' ? -1 : 1;
        expect(to.context.step).toBe(from.context.step + change);
        expect(to.context.seed).toBe(event.seed);
        if (change !== 0) expect(to.context.answers).toEqual({ dice: 'real', name: 'Asha' });
      },
      askingSeed: ({ from, event, to }) =>
        expect([event.type, to.context]).toEqual(['ASK_SEED', from.context]),
      cancelled: ({ from, event }) => expect([from.context.step, event]).toEqual([0, back]),
    },
  });

  it('keeps a changed answer in place of the old one', () => {
    const form = createActor(formMachine, { input: {} }).start();
    for (const event of [answer('Ash'), back, answer('Asha')]) form.send(event);
    expect(form.getSnapshot().context).toEqual({ step: 1, answers: { name: 'Asha' } });
  });
});

describe('the dialog', () => {
  const dialog = dialogMachine.provide({ actions: { reportCovered() {}, reportUncovered() {} } });
  const newConfirmation = () => ({
    text: 'Reset the top scores?',
    actor: { send: vi.fn() },
    event: { type: 'RESET' },
  });
  const confirmation = newConfirmation();

  testStatechart(dialog, {
    inputs: [undefined],
    events: [
      ...['HELP', 'YES', 'CLOSE', 'KEY'].map((type) => ({ type })),
      { type: 'ASK', confirmation },
      { type: 'TELL', message: { text: 'No.' } },
      ...['WAIT', 'WAITED'].map((type) => ({ type, file: 'HiScores.txt' })),
    ],
    bound: ({ context }) => context.message,
    states: {
      closed: ({ from, event, to, actions }) => {
        expect(actions.includes('confirm')).toBe(event.type === 'YES');
        expect(actions.includes('reportUncovered')).toBe(!from.matches('closed'));
        if (event.type === 'KEY') expect(to.context.message).toBeUndefined();
      },
      help: ({ from, event, actions }) => {
        if (!from.matches('help'))
          expect([from.value, event.type, actions]).toEqual(['closed', 'HELP', ['reportCovered']]);
      },
      asking: ({ to }) => expect(to.context.confirmation).toBe(confirmation),
    },
  });

  it.each([
    ['YES', [[{ type: 'RESET' }]]],
    ['CLOSE', []],
  ])('acts on the first %s only', (type, sent) => {
    const asked = newConfirmation();
    const actor = createActor(dialog).start();
    actor.send({ type: 'ASK', confirmation: asked });
    for (const reply of [type, 'YES', 'CLOSE']) actor.send({ type: reply });
    expect(asked.actor.send.mock.calls).toEqual(sent);
  });

  it('names a file until the last waiter for it is done', () => {
    const actor = createActor(dialog).start();
    for (const type of ['WAIT', 'WAIT', 'WAITED']) actor.send({ type, file: 'HiScores.txt' });
    expect(actor.getSnapshot().context.waitingFor).toEqual(['HiScores.txt']);
  });
});

describe('an actor that owns a file', () => {
  const problem = new FileProblem('list.txt', 'list.txt: is damaged');
  const isDue = ({ context }) => context.changes.length > 0 || context.wantsReading;

  testStatechart(createFileMachine({ id: 'list', empty: 'empty' }), {
    inputs: [undefined],
    events: [
      { type: 'READ' },
      { type: 'CHANGE', change: 'add' },
      done('read', 'read'),
      done('write', 'written'),
      failed('read', problem),
      failed('write', problem),
    ],
    bound: ({ context }) => [Math.min(context.changes.length, 2), context.wantsReading, context.contents],
    states: {
      unread: ({ to }) => expect(to.context).toEqual({ contents: 'empty', changes: [], wantsReading: false }),
      loading: ({ to }) => expect(to.hasTag('busy')).toBe(true),
      saving: ({ from, event, to }) => {
        const change = event.type === 'CHANGE' ? 1 : event.type.endsWith('write') ? -1 : 0;
        expect(to.context.changes).toHaveLength(from.context.changes.length + change);
      },
      ready: ({ event, to }) => {
        expect([isDue(to), to.context.contents, to.context.problem]).toEqual([
          false,
          event.output,
          undefined,
        ]);
      },
      failed: ({ from, to }) => {
        const contents = from.matches('saving') ? from.context.contents : 'empty';
        expect([isDue(to), to.context.contents, to.context.problem]).toEqual([false, contents, problem]);
      },
    },
  });

  it('does not take a bug for a bad file', () => {
    expect(() => asFileProblem(new TypeError('a bug'))).toThrow('a bug');
  });
});
