import { assertEvent, assign, setup } from 'xstate';
import { required } from '../../app/context.ts';
import { inputErrorOf, parseWhole } from '../../input.ts';
import { at } from '../../lists.ts';
import { provided } from '../../provided.ts';
import { outputOf } from '../files.ts';
import type { Source } from '../source.ts';
import { type Moves, type TestKind, type TestRow, type Trial, type TrialDice, testRowOf } from './trial.ts';

export interface TryInput {
  /** This is the program as it was when the trial began. A later save does not change it. */
  readonly source: Source;
  /** A run can be kept in the test table of the program at this path. */
  readonly path?: string;
  /** A worked example runs at once, with random dice. */
  readonly isExample?: boolean;
}

export interface TryContext extends TryInput {
  readonly moves: Moves;
  readonly trial?: Trial;
  /** This counts the lines that the trial had before its last move. */
  readonly linesBefore: number;
  /** The pupil entered these lines, and the program has not yet asked for them. */
  readonly typed: readonly string[];
  /** This says why a face was refused, or why a test could not be kept. */
  readonly problem?: string;
  readonly kind?: TestKind;
  /** This run's number in the test table, once it has been kept. */
  readonly keptAs?: number;
}

type TryEvent =
  | { type: 'START'; source: Source; dice: TrialDice }
  | { type: 'ENTER' | 'EXPECTED'; text: string }
  | { type: 'KIND'; kind: TestKind }
  | { type: 'SWAP_DICE' | 'STOP' | 'KEEP' | 'BACK' };

/** An empty line leaves the throw to chance. */
function faceTyped({ trial, typed }: TryContext): number | null {
  const text = at(typed, 0);
  const max = trial?.pause.type === 'face' ? trial.pause.sides : 1;
  return text.trim() === '' ? null : parseWhole(text, { what: 'The face', min: 1, max });
}

const faceProblem = (context: TryContext) => inputErrorOf(() => faceTyped(context));

/** Runs the pupil's program for them, a reply or a throw at a time. */
export const tryItMachine = setup({
  types: {} as { context: TryContext; events: TryEvent; input: TryInput },
  actors: {
    run: provided<Trial, TryContext>(),
    keepTest: provided<number | string, { path: string; row: TestRow }>(),
  },
  guards: {
    hasPaused: ({ context }) => context.path !== undefined && context.trial !== undefined,
    isExample: ({ context }) => context.isExample === true,
    canKeep: ({ context }) => context.path !== undefined && context.keptAs === undefined,
    wasKept: (_, outcome: number | string) => typeof outcome === 'number',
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
      return {
        source: event.source,
        moves,
        trial: undefined,
        typed: [],
        problem: undefined,
        keptAs: undefined,
      };
    }),
    noteKind: assign(({ event }) => {
      assertEvent(event, 'KIND');
      return { kind: event.kind };
    }),
    noteKept: assign((_, outcome: number | string) =>
      typeof outcome === 'number' ? { keptAs: outcome } : { problem: outcome },
    ),
    forgetProblem: assign({ problem: undefined }),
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
    ...input,
    moves: { replies: [], faces: [], dice: 'random' },
    linesBefore: 0,
    typed: [],
  }),
  on: { BACK: '.left' },
  initial: 'choosingDice',
  states: {
    choosingDice: {
      always: { guard: 'isExample', target: 'live' },
      on: { START: { target: 'live', actions: 'start' } },
    },
    live: {
      on: {
        ENTER: { actions: 'noteTyped' },
        SWAP_DICE: { actions: 'swapDice' },
        // A menu that never ends can be stopped, and the run so far can still be kept.
        STOP: { guard: 'hasPaused', target: 'ended' },
      },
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
    ended: {
      on: {
        START: { target: 'live', actions: 'start' },
        SWAP_DICE: { actions: 'swapDice' },
        KEEP: { guard: 'canKeep', target: 'keeping' },
      },
    },
    keeping: {
      exit: 'forgetProblem',
      initial: 'choosingKind',
      states: {
        choosingKind: { on: { KIND: { target: 'expecting', actions: 'noteKind' }, BACK: '#tryIt.ended' } },
        expecting: { on: { EXPECTED: 'saving', BACK: 'choosingKind' } },
        saving: {
          invoke: {
            id: 'keepTest',
            src: 'keepTest',
            input({ context: { path, trial, moves, kind }, event }) {
              assertEvent(event, 'EXPECTED');
              return {
                path: required(path),
                row: testRowOf(required(trial), moves, required(kind), event.text),
              };
            },
            onDone: [
              {
                guard: { type: 'wasKept', params: outputOf },
                target: '#tryIt.ended',
                actions: { type: 'noteKept', params: outputOf },
              },
              { target: 'expecting', actions: { type: 'noteKept', params: outputOf } },
            ],
          },
        },
      },
    },
    left: { type: 'final' },
  },
});
