import { assertEvent, assign, setup } from 'xstate';

interface FormContext {
  /** How many questions have been answered. */
  readonly step: number;
  /** Answers past `step` are kept, to be offered again after going back. */
  readonly answers: Readonly<Record<string, string>>;
}

export type Answers = FormContext['answers'];

type FormEvent = { type: 'ANSWER'; id: string; answer: string; isLast: boolean } | { type: 'BACK' };

/** A game's set-up: one question at a time, with a way back through them. */
export const formMachine = setup({
  types: {} as { context: FormContext; events: FormEvent },
  guards: {
    isLast: ({ event }) => event.type === 'ANSWER' && event.isLast,
    isFirst: ({ context }) => context.step === 0,
  },
  actions: {
    note: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return { answers: { ...context.answers, [event.id]: event.answer } };
    }),
    forward: assign({ step: ({ context }) => context.step + 1 }),
    back: assign({ step: ({ context }) => context.step - 1 }),
    /** Provided by the screen. */
    submit: () => {},
    /** Provided by the screen. */
    cancel: () => {},
  },
}).createMachine({
  id: 'form',
  context: { step: 0, answers: {} },
  initial: 'asking',
  states: {
    asking: {
      on: {
        ANSWER: [{ guard: 'isLast', target: 'answered', actions: 'note' }, { actions: ['note', 'forward'] }],
        BACK: [{ guard: 'isFirst', target: 'cancelled' }, { actions: 'back' }],
      },
    },
    answered: { type: 'final', entry: 'submit' },
    cancelled: { type: 'final', entry: 'cancel' },
  },
});
