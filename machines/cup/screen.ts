import { assertEvent, assign, setup } from 'xstate';
import { tellProblem } from '../app/dialog.ts';
import { type Answers, formMachine } from '../app/form.ts';
import type { GameToPlay } from '../play/save.ts';
import { provided } from '../provided.ts';
import type { CupEvent } from './fixture.ts';
import type { CupPlan, Entrant } from './plan.ts';
import { noCups, type SavedCups } from './saved.ts';

interface CupScreenInput {
  /** This cup is shown. Without an id, it is the one that was played last. */
  readonly id?: string;
  readonly animated: boolean;
}

interface CupScreenContext extends CupScreenInput, SavedCups {
  /** The set-up has these once its questions are all answered. */
  readonly answers?: Answers;
  /** The set-up keeps its players here, so that going back a question loses none. */
  readonly players: readonly Entrant[];
  /** This is the number of the fixture whose player is absent. */
  readonly absentFrom?: number;
  /** This cup has been lifted, even if its file could not be written to say so. */
  readonly lifted?: string;
  readonly frame: number;
  readonly game?: GameToPlay;
}

type CupScreenEvent =
  | { type: 'BACK' | 'READ' | 'NEW' | 'LIST' | 'LIFT' }
  | { type: 'ANSWERED'; answers: Answers }
  | { type: 'PLAY' | 'ABSENT'; number: number }
  | { type: 'ENTER'; event: CupEvent }
  | { type: 'SHOW'; id: string }
  | { type: 'PLAYERS'; players: readonly Entrant[] }
  | { type: 'START'; plan: CupPlan };

export const shownCup = ({ cups, id }: CupScreenContext) => cups.find((cup) => cup.id === id) ?? cups[0];

const confettiFrames = 60;

/** This runs the Cup's screens. It ends with a game for the app to play, or with none when the players go home. */
export const cupScreenMachine = setup({
  types: {} as {
    context: CupScreenContext;
    events: CupScreenEvent;
    input: CupScreenInput;
    output: { game?: GameToPlay };
    children: { cupForm: 'form' };
  },
  actors: {
    form: formMachine,
    readCups: provided<SavedCups>(),
    createCup: provided<string, CupPlan>(),
    addToCup: provided<void, { id?: string; event: CupEvent }>(),
    openFixture: provided<GameToPlay, { id?: string; number: number }>(),
  },
  delays: { frame: 110 },
  guards: {
    hasNoCup: ({ context }) => context.cups.length === 0,
    awaitsLifting: ({ context }) =>
      shownCup(context)?.state.matches('won') === true && context.lifted !== context.id,
    hasConfetti: ({ context }) => context.animated && context.frame < confettiFrames,
  },
  actions: {
    reportStarted: ({ system }) => system.get('app')?.send({ type: 'SEED_USED' }),
  },
}).createMachine({
  id: 'cupScreen',
  context: ({ input }) => ({ ...input, ...noCups, players: [], frame: 0 }),
  output: ({ context: { game } }) => ({ game }),
  initial: 'reading',
  states: {
    // The files are read again after every change, since another window may have played on.
    reading: {
      invoke: {
        id: 'readCups',
        src: 'readCups',
        onDone: { target: 'choosing', actions: assign(({ event }) => event.output) },
      },
      on: { READ: { target: 'reading', reenter: true } },
    },
    choosing: {
      entry: assign({ id: ({ context }) => shownCup(context)?.id, frame: 0 }),
      always: [
        { guard: 'hasNoCup', target: 'setUp' },
        { guard: 'awaitsLifting', target: 'presenting' },
        { target: 'board' },
      ],
    },
    board: {
      on: {
        PLAY: 'opening',
        ABSENT: { target: 'absent', actions: assign({ absentFrom: ({ event }) => event.number }) },
        NEW: 'setUp',
        LIST: 'list',
        READ: 'reading',
        BACK: 'left',
      },
    },
    absent: { on: { ENTER: 'saving', BACK: 'board' } },
    list: {
      on: {
        SHOW: { target: 'reading', actions: assign({ id: ({ event }) => event.id }) },
        BACK: 'board',
      },
    },
    saving: {
      invoke: {
        id: 'addToCup',
        src: 'addToCup',
        input: ({ context: { id }, event }) => ({
          id,
          event: event.type === 'ENTER' ? event.event : { type: 'LIFT' },
        }),
        onDone: 'reading',
        onError: { target: 'reading', actions: tellProblem },
      },
    },
    opening: {
      invoke: {
        id: 'openFixture',
        src: 'openFixture',
        input({ context: { id }, event }) {
          assertEvent(event, 'PLAY');
          return { id, number: event.number };
        },
        onDone: { target: 'left', actions: assign({ game: ({ event }) => event.output }) },
        onError: { target: 'reading', actions: tellProblem },
      },
    },
    // This state takes no BACK, because the Esc that left the final may still be held.
    presenting: {
      after: {
        frame: {
          guard: 'hasConfetti',
          target: 'presenting',
          reenter: true,
          actions: assign({ frame: ({ context }) => context.frame + 1 }),
        },
      },
      on: { LIFT: { target: 'saving', actions: assign({ lifted: ({ context }) => context.id }) } },
    },
    setUp: {
      invoke: {
        id: 'cupForm',
        src: 'form',
        input: {},
        onDone: [{ guard: 'hasNoCup', target: 'left' }, { target: 'board' }],
      },
      initial: 'questions',
      states: {
        questions: {
          entry: assign({ answers: undefined }),
          on: { ANSWERED: { target: 'players', actions: assign({ answers: ({ event }) => event.answers }) } },
        },
        players: {
          on: {
            PLAYERS: { actions: assign({ players: ({ event }) => event.players }) },
            START: 'creating',
            BACK: 'questions',
          },
        },
        creating: {
          invoke: {
            id: 'createCup',
            src: 'createCup',
            input({ event }) {
              assertEvent(event, 'START');
              return event.plan;
            },
            onDone: {
              target: '#cupScreen.reading',
              actions: [assign({ id: ({ event }) => event.output, players: [] }), 'reportStarted'],
            },
            onError: { target: 'players', actions: tellProblem },
          },
        },
      },
    },
    left: { type: 'final' },
  },
});
