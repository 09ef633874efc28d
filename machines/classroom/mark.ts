import { assertEvent, assign, fromCallback, setup } from 'xstate';
import { at } from '../lists.ts';
import { provided } from '../provided.ts';
import { type ClassWork, type HandIn, noWork } from './hand-in.ts';
import type { Result } from './marking/result.ts';
import type { MarkedTask } from './task.ts';
import { markedTasks } from './tasks/index.ts';

export interface Marking {
  readonly task: MarkedTask;
  /** The path as it was typed. */
  readonly folder?: string;
  readonly work: ClassWork;
  /** Results arrive as the programs end, in any order. */
  readonly results: ReadonlyMap<HandIn, Result>;
  /** The result whose cases are open. */
  readonly opened?: Result;
  /** Why the folder could not be used, or why the marking stopped. */
  readonly problem?: string;
}

type MarkEvent =
  | { type: 'TASK'; task: MarkedTask }
  | { type: 'FOLDER'; folder: string }
  | { type: 'OPEN'; result: Result }
  | { type: 'LOOSE_ENDS' }
  | { type: 'AGAIN' }
  | { type: 'BACK' }
  // These come from the marker.
  | { type: 'RESULT'; result: Result; index: number }
  | { type: 'FINISHED' }
  | { type: 'FAILED'; problem: string };

/** The pupils' work in a folder, or why there is none. */
export type FoundPupils = Pick<Marking, 'work' | 'problem'>;

const outputOf = ({ event }: { event: { output: FoundPupils } }) => event.output;

/** Takes a task and a folder, and marks it. Leaving `marking` stops the marker, and the programs with it. */
export const markMachine = setup({
  types: {} as { context: Marking; events: MarkEvent },
  actors: {
    findHandIns: provided<FoundPupils, Marking>(),
    checkPrograms: fromCallback<MarkEvent, Marking>(() => {}),
  },
  actions: {
    noteTask: assign(({ event }) => {
      assertEvent(event, 'TASK');
      return { task: event.task, problem: undefined };
    }),
    noteFolder: assign(({ event }) => {
      assertEvent(event, 'FOLDER');
      return { folder: event.folder };
    }),
    startAfresh: assign(() => ({ work: noWork, results: new Map(), problem: undefined })),
    noteFound: assign((_, found: FoundPupils) => found),
    noteResult: assign(({ context, event }) => {
      assertEvent(event, 'RESULT');
      return { results: new Map(context.results).set(at(context.work.handIns, event.index), event.result) };
    }),
    noteProblem: assign(({ event }) => {
      assertEvent(event, 'FAILED');
      return { problem: event.problem };
    }),
    open: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      return { opened: event.result };
    }),
    close: assign({ opened: undefined }),
  },
  guards: { hasPupils: (_, { work }: FoundPupils) => work.handIns.length > 0 },
}).createMachine({
  id: 'mark',
  context: { task: at(markedTasks, 0), work: noWork, results: new Map() },
  initial: 'choosingTask',
  states: {
    choosingTask: { on: { TASK: { target: 'choosingFolder', actions: 'noteTask' }, BACK: 'left' } },
    choosingFolder: { on: { FOLDER: { target: 'finding', actions: 'noteFolder' }, BACK: 'choosingTask' } },
    finding: {
      entry: 'startAfresh',
      invoke: {
        id: 'findHandIns',
        src: 'findHandIns',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'hasPupils', params: outputOf },
            target: 'marking',
            actions: { type: 'noteFound', params: outputOf },
          },
          { target: 'choosingFolder', actions: { type: 'noteFound', params: outputOf } },
        ],
      },
      on: { BACK: 'choosingFolder' },
    },
    marking: {
      type: 'parallel',
      states: {
        work: {
          initial: 'running',
          states: {
            running: {
              invoke: { id: 'checkPrograms', src: 'checkPrograms', input: ({ context }) => context },
              on: {
                RESULT: { actions: 'noteResult' },
                FINISHED: 'finished',
                FAILED: { target: 'failed', actions: 'noteProblem' },
              },
            },
            finished: {},
            failed: {},
          },
        },
        view: {
          initial: 'table',
          states: {
            table: {
              on: {
                OPEN: { target: 'cases', actions: 'open' },
                LOOSE_ENDS: 'looseEnds',
                AGAIN: '#mark.finding',
                BACK: '#mark.choosingFolder',
              },
            },
            cases: { exit: 'close', on: { BACK: 'table' } },
            looseEnds: { on: { BACK: 'table' } },
          },
        },
      },
    },
    left: { type: 'final' },
  },
});
