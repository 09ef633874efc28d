import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { formMachine } from '../../machines/form.ts';
import { testStatechart } from './support/statechart.ts';

const answer = (id: string, text: string, isLast = false) =>
  ({ type: 'ANSWER', id, answer: text, isLast }) as const;
const back = { type: 'BACK' } as const;

describe('a form', () => {
  testStatechart(formMachine, {
    inputs: [undefined],
    events: [answer('first', 'Asha'), answer('second', 'Ben', true), back],
    bound: ({ context }) => Math.min(context.step, 2),
    states: {
      asking: ({ from, event, to, actions }) => {
        expect(to.context).toEqual({
          step: from.context.step + (event.type === 'BACK' ? -1 : 1),
          answers: { first: 'Asha' },
        });
        expect(actions).toEqual([]);
      },
      answered: ({ from, to, actions }) => {
        expect(to.context.answers).toEqual({ ...from.context.answers, second: 'Ben' });
        expect(actions).toEqual(['submit']);
      },
      cancelled: ({ from, event, actions }) => {
        expect([from.context.step, event, actions]).toEqual([0, back, ['cancel']]);
      },
    },
  });

  it('submits once, with a changed answer in place of the old one', () => {
    const submitted: unknown[] = [];
    const form = createActor(
      formMachine.provide({ actions: { submit: ({ context }) => submitted.push(context.answers) } }),
    ).start();
    for (const event of [
      answer('first', 'Ash'),
      back,
      answer('first', 'Asha'),
      answer('second', 'Ben', true),
    ]) {
      form.send(event);
    }
    expect(submitted).toEqual([{ first: 'Asha', second: 'Ben' }]);
  });
});
