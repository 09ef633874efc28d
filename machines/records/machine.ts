import { assertEvent, assign, setup } from 'xstate';
import { provided } from '../provided.ts';
import type { RecordBook } from './book.ts';

export interface Progress {
  readonly done: number;
  readonly total: number;
}

interface RecordsContext {
  readonly book?: RecordBook;
  /** Set once a count has gone on for long enough to be worth showing. */
  readonly progress?: Progress;
  readonly wantsReading: boolean;
}

export type RecordsEvent = { type: 'READ' | 'CHECK' } | { type: 'PROGRESS'; progress: Progress };

/**
 * The actor that owns the records. Reading trusts the cache if the same files are listed as before. Checking also
 * looks at each file, and so notices one that was changed where it lay.
 */
export const recordsMachine = setup({
  types: {} as { context: RecordsContext; events: RecordsEvent },
  actors: { read: provided<RecordBook>(), check: provided<RecordBook>() },
  guards: { wantsReading: ({ context }) => context.wantsReading },
  actions: {
    keepBook: assign((_, book: RecordBook) => ({ book })),
    noteProgress: assign(({ event }) => {
      assertEvent(event, 'PROGRESS');
      return { progress: event.progress };
    }),
  },
}).createMachine({
  id: 'records',
  context: { wantsReading: false },
  initial: 'unread',
  states: {
    unread: { on: { READ: 'reading' } },
    reading: {
      entry: assign({ wantsReading: false, progress: undefined }),
      invoke: {
        id: 'read',
        src: 'read',
        onDone: { target: 'ready', actions: { type: 'keepBook', params: ({ event }) => event.output } },
      },
      // A long count is not thrown away. The next one starts from its cache.
      on: { READ: { actions: assign({ wantsReading: true }) }, PROGRESS: { actions: 'noteProgress' } },
    },
    ready: {
      always: { guard: 'wantsReading', target: 'reading' },
      on: { READ: 'reading' },
      initial: 'idle',
      states: {
        idle: { on: { CHECK: 'checking' } },
        checking: {
          invoke: {
            id: 'check',
            src: 'check',
            onDone: { target: 'idle', actions: { type: 'keepBook', params: ({ event }) => event.output } },
          },
        },
      },
    },
  },
});
