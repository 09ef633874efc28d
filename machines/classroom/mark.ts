import { assertEvent, assign, fromCallback, setup, stateIn } from 'xstate';
import { provided } from '../provided.ts';
import {
  afterReadingNames,
  afterSaving,
  isSaved,
  outputOf,
  type ReadNames,
  type SaveOutcome,
  type SaveRequest,
} from './files.ts';
import { type ClassList, type ClassWork, noWork } from './hand-in.ts';
import type { Result } from './result.ts';
import type { TextFile } from './source.ts';
import type { MarkedTask } from './task.ts';
import { markedTasks } from './tasks/index.ts';

export interface Marking {
  readonly tasks: readonly MarkedTask[];
  /** The path as it was typed. */
  readonly folder?: string;
  /** The path of the class list as it was typed, if there is one. */
  readonly list?: string;
  readonly names?: ClassList;
  readonly work: ClassWork;
  /** Results arrive as the programs end, in any order. */
  readonly results: readonly Result[];
  /** The result whose cases are open. */
  readonly opened?: Result;
  /** The files of the opened result, once they have been read. */
  readonly code?: readonly TextFile[];
  /** Why the folder could not be used, or why the marking stopped. */
  readonly problem?: string;
  readonly request?: SaveRequest;
  readonly outcome: SaveOutcome;
}

type MarkEvent =
  | { type: 'TASKS'; tasks: readonly MarkedTask[] }
  | { type: 'FOLDER'; folder: string }
  | { type: 'OPEN'; result: Result }
  | { type: 'LIST'; path: string }
  | { type: 'SAVE'; request: SaveRequest }
  | { type: 'LOOSE_ENDS' | 'ASK_LIST' | 'ASK_WHERE' | 'AGAIN' | 'BACK' }
  // These come from the marker.
  | { type: 'RESULT'; result: Result }
  | { type: 'FINISHED' }
  | { type: 'FAILED'; problem: string };

/** The pupils' work in a folder, or why there is none. */
export type FoundPupils = Pick<Marking, 'work' | 'problem'>;

/** Takes the tasks and a folder, marks it, and saves the results. Leaving `marking` stops the marker, and the programs with it. */
export const markMachine = setup({
  types: {} as { context: Marking; events: MarkEvent },
  actors: {
    findHandIns: provided<FoundPupils, Marking>(),
    checkPrograms: fromCallback<MarkEvent, Marking>(() => {}),
    readNames: provided<ReadNames, Marking>(),
    readCode: provided<readonly TextFile[], Marking>(),
    saveReports: provided<SaveOutcome, { marking: Marking; request: SaveRequest }>(),
  },
  actions: {
    noteTasks: assign(({ event }) => {
      assertEvent(event, 'TASKS');
      return { tasks: event.tasks, problem: undefined };
    }),
    noteFolder: assign(({ event }) => {
      assertEvent(event, 'FOLDER');
      return { folder: event.folder, list: undefined, names: undefined, request: undefined };
    }),
    noteList: assign(({ event }) => {
      assertEvent(event, 'LIST');
      return { list: event.path };
    }),
    noteNames: assign((_, names: ReadNames) => ({ names })),
    noteUnread: assign((_, { problem }: ReadNames) => ({ outcome: { problem } })),
    startAfresh: assign(() => ({ work: noWork, results: [], problem: undefined })),
    noteFound: assign((_, found: FoundPupils) => found),
    noteResult: assign(({ context, event }) => {
      assertEvent(event, 'RESULT');
      return { results: [...context.results, event.result] };
    }),
    noteProblem: assign(({ event }) => {
      assertEvent(event, 'FAILED');
      return { problem: event.problem };
    }),
    open: assign(({ event }) => {
      assertEvent(event, 'OPEN');
      return { opened: event.result };
    }),
    close: assign({ opened: undefined, code: undefined }),
    noteCode: assign((_, code: readonly TextFile[]) => ({ code })),
    noteRequest: assign(({ event }) => {
      assertEvent(event, 'SAVE');
      return { request: event.request };
    }),
    noteOutcome: assign((_, outcome: SaveOutcome) => ({ outcome })),
    forgetOutcome: assign({ outcome: {} }),
  },
  guards: {
    hasPupils: (_, { work }: FoundPupils) => work.handIns.length > 0,
    hasNames: (_, { names }: ReadNames) => names.length > 0,
    isFinished: stateIn({ marking: { work: 'finished' } }),
    isSaved: (_, outcome: SaveOutcome) => isSaved(outcome),
  },
}).createMachine({
  id: 'mark',
  context: { tasks: markedTasks, work: noWork, results: [], outcome: {} },
  initial: 'choosingTask',
  states: {
    choosingTask: { on: { TASKS: { target: 'choosingFolder', actions: 'noteTasks' }, BACK: 'left' } },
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
                ASK_WHERE: { guard: 'isFinished', target: 'choosingWhere' },
                ASK_LIST: 'choosingList',
                AGAIN: '#mark.finding',
                BACK: '#mark.choosingFolder',
              },
            },
            cases: {
              exit: 'close',
              invoke: {
                id: 'readCode',
                src: 'readCode',
                input: ({ context }) => context,
                onDone: { actions: { type: 'noteCode', params: outputOf } },
              },
              on: { OPEN: { target: 'cases', reenter: true, actions: 'open' }, BACK: 'table' },
            },
            looseEnds: { on: { BACK: 'table' } },
            choosingList: {
              exit: 'forgetOutcome',
              on: { LIST: { target: 'readingList', actions: 'noteList' }, BACK: 'table' },
            },
            readingList: {
              invoke: {
                id: 'readNames',
                src: 'readNames',
                input: ({ context }) => context,
                onDone: afterReadingNames('#mark.finding'),
              },
            },
            choosingWhere: {
              exit: 'forgetOutcome',
              on: { SAVE: { target: 'saving', actions: 'noteRequest' }, BACK: 'table' },
            },
            saving: {
              invoke: {
                id: 'saveReports',
                src: 'saveReports',
                input({ context, event }) {
                  assertEvent(event, 'SAVE');
                  return { marking: context, request: event.request };
                },
                onDone: afterSaving('choosingWhere'),
              },
            },
            saved: { exit: 'forgetOutcome', on: { BACK: 'table' } },
          },
        },
      },
    },
    left: { type: 'final' },
  },
});
