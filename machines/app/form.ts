import { assertEvent, assign, setup } from 'xstate';

export type Answers = Readonly<Record<string, string>>;

interface FormContext {
  /** The step is the number of questions answered so far. */
  readonly step: number;
  /** Answers to later questions are kept after going back, so that they can be offered again. */
  readonly answers: Answers;
  /** A seed that the user typed takes the place of the app's next seed. */
  readonly seed?: number;
}

type FormEvent =
  | { type: 'ANSWER'; id: string; answer: string }
  | { type: 'SEED'; seed: number }
  | { type: 'ASK_SEED' | 'BACK' };

/**
 * The form asks a game's set-up questions one at a time. Only the screen knows which question is the last, so the
 * screen sends `PLAY` to the app.
 */
export const formMachine = setup({
  // The input holds any answers that the game's menu has already given.
  types: {} as { context: FormContext; events: FormEvent; input: Answers },
  guards: { isFirst: ({ context }) => context.step === 0 },
  actions: {
    answer: assign(({ context, event }) => {
      assertEvent(event, 'ANSWER');
      return { answers: { ...context.answers, [event.id]: event.answer }, step: context.step + 1 };
    }),
    stepBack: assign({ step: ({ context }) => context.step - 1 }),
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
    askingSeed: {
      on: {
        SEED: { target: 'asking', actions: assign({ seed: ({ event }) => event.seed }) },
        BACK: 'asking',
      },
    },
    cancelled: { type: 'final' },
  },
});
