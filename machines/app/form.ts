import { assertEvent, assign, setup } from 'xstate';

export type Answers = Readonly<Record<string, string>>;

interface FormContext {
  /** How many questions have been answered. */
  readonly step: number;
  /** Answers past `step` are kept, to be offered again after going back. */
  readonly answers: Answers;
  /** A seed that was typed, in place of the next one of this run. */
  readonly seed?: number;
}

type FormEvent =
  | { type: 'ANSWER'; id: string; answer: string }
  | { type: 'SEED'; seed: number }
  | { type: 'ASK_SEED' }
  | { type: 'BACK' };

/** A game's set-up: one question at a time, with a way back. The screen knows the questions, so it sends the last answer to the app, as `PLAY`. */
export const formMachine = setup({
  // The input is what the menu before the form has answered already.
  types: {} as { context: FormContext; events: FormEvent; input: Answers },
  guards: { isFirst: ({ context }) => context.step === 0 },
  actions: {
    answer: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return { answers: { ...context.answers, [event.id]: event.answer }, step: context.step + 1 };
    }),
    stepBack: assign({ step: ({ context }) => context.step - 1 }),
    keepSeed: assign(({ event }) => {
      assertEvent(event, 'SEED');
      return { seed: event.seed };
    }),
  },
}).createMachine({
  id: 'form',
  context: ({ input }) => ({ step: 0, answers: input }),
  initial: 'asking',
  states: {
    asking: {
      on: {
        ANSWER: { actions: 'answer' },
        ASK_SEED: 'askingSeed',
        BACK: [{ guard: 'isFirst', target: 'cancelled' }, { actions: 'stepBack' }],
      },
    },
    askingSeed: { on: { SEED: { target: 'asking', actions: 'keepSeed' }, BACK: 'asking' } },
    cancelled: { type: 'final' },
  },
});
