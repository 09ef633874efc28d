import { assertEvent, assign, setup } from 'xstate';
import { followingSeed } from '../dice/stream.ts';
import { at } from '../lists.ts';
import { provided } from '../provided.ts';
import {
  afterReadingNames,
  afterSaving,
  isSaved,
  type ReadNames,
  type SaveOutcome,
  type SaveRequest,
} from './files.ts';
import type { TaskWith } from './task.ts';
import { worksheetTasks } from './tasks/index.ts';

export interface WorksheetOrder {
  readonly task: TaskWith<'worksheet'>;
  readonly seed: number;
  /** There is a sheet for each of these. A pupil with no name gets a line to write it on. */
  readonly pupils: readonly (string | undefined)[];
  /** The path of the class list as it was typed, if the sheets have names. */
  readonly list?: string;
  /** Each names a row of the class list that has no sheet. */
  readonly notes?: readonly string[];
  readonly request?: SaveRequest;
  readonly outcome: SaveOutcome;
}

type WorksheetsEvent =
  | { type: 'TASK'; task: TaskWith<'worksheet'> }
  | { type: 'BY_NUMBER' | 'BY_NAME' | 'BACK' | 'DONE' }
  | { type: 'NUMBER'; count: number }
  | { type: 'LIST'; path: string }
  | { type: 'SAVE'; request: SaveRequest };

/** Asks for a task, the pupils and a file, and writes the sheets. Its output is the next seed. */
export const worksheetsMachine = setup({
  types: {} as { context: WorksheetOrder; events: WorksheetsEvent; input: number; output: number },
  actors: {
    readNames: provided<ReadNames, WorksheetOrder>(),
    saveSheets: provided<SaveOutcome, { order: WorksheetOrder; request: SaveRequest }>(),
  },
  guards: {
    hasNames: (_, { names }: ReadNames) => names.length > 0,
    hasList: ({ context }) => context.list !== undefined,
    isSaved: (_, outcome: SaveOutcome) => isSaved(outcome),
  },
  actions: {
    noteTask: assign(({ event }) => {
      assertEvent(event, 'TASK');
      return { task: event.task, request: undefined };
    }),
    noteNumber: assign(({ event }) => {
      assertEvent(event, 'NUMBER');
      return {
        pupils: Array.from({ length: event.count }, () => undefined),
        list: undefined,
        notes: undefined,
      };
    }),
    noteList: assign(({ event }) => {
      assertEvent(event, 'LIST');
      return { list: event.path };
    }),
    noteNames: assign((_, { names, notes }: ReadNames) => ({ pupils: names, notes })),
    noteUnread: assign((_, { problem }: ReadNames) => ({ outcome: { problem } })),
    noteRequest: assign(({ event }) => {
      assertEvent(event, 'SAVE');
      return { request: event.request };
    }),
    noteOutcome: assign((_, outcome: SaveOutcome) => ({ outcome })),
    forgetOutcome: assign({ outcome: {} }),
    useUpSeed: assign({ seed: ({ context }) => followingSeed(context.seed) }),
  },
}).createMachine({
  id: 'worksheets',
  context: ({ input }) => ({ task: at(worksheetTasks, 0), seed: input, pupils: [], outcome: {} }),
  output: ({ context }) => context.seed,
  initial: 'choosingTask',
  states: {
    choosingTask: { on: { TASK: { target: 'choosingPupils', actions: 'noteTask' }, BACK: 'left' } },
    choosingPupils: { on: { BY_NUMBER: 'choosingNumber', BY_NAME: 'choosingList', BACK: 'choosingTask' } },
    choosingNumber: {
      on: { NUMBER: { target: 'choosingFile', actions: 'noteNumber' }, BACK: 'choosingPupils' },
    },
    choosingList: {
      exit: 'forgetOutcome',
      on: { LIST: { target: 'readingList', actions: 'noteList' }, BACK: 'choosingPupils' },
    },
    readingList: {
      invoke: {
        id: 'readNames',
        src: 'readNames',
        input: ({ context }) => context,
        onDone: afterReadingNames('choosingFile'),
      },
    },
    choosingFile: {
      exit: 'forgetOutcome',
      on: {
        SAVE: { target: 'saving', actions: 'noteRequest' },
        BACK: [{ guard: 'hasList', target: 'choosingList' }, { target: 'choosingNumber' }],
      },
    },
    saving: {
      invoke: {
        id: 'saveSheets',
        src: 'saveSheets',
        input({ context, event }) {
          assertEvent(event, 'SAVE');
          return { order: context, request: event.request };
        },
        onDone: afterSaving('choosingFile'),
      },
    },
    saved: { exit: 'useUpSeed', on: { DONE: 'left' } },
    left: { type: 'final' },
  },
});
