import { assertEvent, assign, setup } from 'xstate';
import { inputErrorOf, parseWhole } from '../../input.ts';
import { at } from '../../lists.ts';
import { provided } from '../../provided.ts';
import type { Source } from '../source.ts';
import type { Moves, Trial, TrialDice } from './trial.ts';

export interface TryContext {
  /** This is the program as it was when the trial began. A later save does not change it. */
  readonly source: Source;
  readonly moves: Moves;
  readonly trial?: Trial;
  /** This counts the lines that the trial had before its last move. */
  readonly linesBefore: number;
  /** The pupil entered these lines, and the program has not yet asked for them. */
  readonly typed: readonly string[];
  /** This says why a face was refused. */
  readonly problem?: string;
}

type TryEvent =
  | { type: 'START'; source: Source; dice: TrialDice }
  | { type: 'ENTER'; text: string }
  | { type: 'SWAP_DICE' | 'BACK' };

/** An empty line leaves the throw to chance. */
function faceTyped({ trial, typed }: TryContext): number | null {
  const text = at(typed, 0);
  const max = trial?.pause.type === 'face' ? trial.pause.sides : 1;
  return text.trim() === '' ? null : parseWhole(text, { what: 'The face', min: 1, max });
}

const faceProblem = (context: TryContext) => inputErrorOf(() => faceTyped(context));

/** Runs the pupil's program for them, a reply or a throw at a time. */
export const tryItMachine = setup({
  types: {} as { context: TryContext; events: TryEvent; input: Source },
  actors: { run: provided<Trial, TryContext>() },
  guards: {
    wantsReply: ({ context }) => context.trial?.pause.type === 'reply',
    wantsFace: ({ context }) => context.trial?.pause.type === 'face',
    hasTyped: ({ context }) => context.typed.length > 0,
    hasTypedNoFace: ({ context }) => context.typed.length > 0 && faceProblem(context) !== undefined,
    diceAreRandom: ({ context }) => context.moves.dice === 'random',
  },
  actions: {
    start: assign(({ event }) => {
      assertEvent(event, 'START');
      const moves = { replies: [], faces: [], dice: event.dice };
      return { source: event.source, moves, trial: undefined, typed: [], problem: undefined };
    }),
    noteTrial: assign(({ context: { moves, trial: before } }, trial: Trial) => ({
      trial,
      linesBefore: before ? before.dropped + before.lines.length : 0,
      moves: { ...moves, faces: trial.faces },
    })),
    noteTyped: assign(({ context, event }) => {
      assertEvent(event, 'ENTER');
      return { typed: [...context.typed, event.text], problem: undefined };
    }),
    reply: assign(({ context: { moves, typed } }) => ({
      moves: { ...moves, replies: [...moves.replies, at(typed, 0)] },
      typed: typed.slice(1),
    })),
    chooseFace: assign(({ context }) => ({
      moves: { ...context.moves, faces: [...context.moves.faces, faceTyped(context)] },
      typed: context.typed.slice(1),
    })),
    // Any lines typed after it are dropped, since they would now go to the wrong questions.
    refuseFace: assign(({ context }) => ({ problem: faceProblem(context), typed: [] })),
    swapDice: assign(({ context: { moves } }) => ({
      moves: { ...moves, dice: moves.dice === 'random' ? 'chosen' : 'random' },
      problem: undefined,
    })),
  },
}).createMachine({
  id: 'tryIt',
  context: ({ input }) => ({
    source: input,
    moves: { replies: [], faces: [], dice: 'random' },
    linesBefore: 0,
    typed: [],
  }),
  on: { BACK: '.left' },
  initial: 'choosingDice',
  states: {
    choosingDice: { on: { START: { target: 'live', actions: 'start' } } },
    live: {
      on: { ENTER: { actions: 'noteTyped' }, SWAP_DICE: { actions: 'swapDice' } },
      initial: 'running',
      states: {
        running: {
          invoke: {
            id: 'run',
            src: 'run',
            input: ({ context }) => context,
            onDone: { target: 'paused', actions: { type: 'noteTrial', params: ({ event }) => event.output } },
          },
        },
        paused: {
          always: [
            { guard: 'wantsReply', target: 'asking' },
            { guard: 'wantsFace', target: 'throwing' },
            { target: '#tryIt.ended' },
          ],
        },
        asking: { always: { guard: 'hasTyped', target: 'running', actions: 'reply' } },
        throwing: {
          always: [
            { guard: 'diceAreRandom', target: 'running' },
            { guard: 'hasTypedNoFace', actions: 'refuseFace' },
            { guard: 'hasTyped', target: 'running', actions: 'chooseFace' },
          ],
        },
      },
    },
    ended: { on: { START: { target: 'live', actions: 'start' }, SWAP_DICE: { actions: 'swapDice' } } },
    left: { type: 'final' },
  },
});
