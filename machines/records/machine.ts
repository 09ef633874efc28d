import { assign, setup } from 'xstate';
import { provided } from '../provided.ts';
import type { RecordBook } from './book.ts';

export interface Progress {
  readonly done: number;
  readonly total: number;
}

interface RecordsContext {
  readonly book?: RecordBook;
  /** Progress stays `undefined` during a short read, so that a progress bar does not flash up and vanish. */
  readonly progress?: Progress;
  readonly wantsReading: boolean;
}

export type RecordsEvent = { type: 'READ' | 'CHECK' } | { type: 'PROGRESS'; progress: Progress };

/**
 * This actor owns the records. `READ` trusts the cache if the same files are listed as before. `CHECK` also looks at
 * each file's size and dates, and so notices a save that was edited under the same name.
 */
export const recordsMachine = setup({
  types: {} as { context: RecordsContext; events: RecordsEvent },
  actors: { read: provided<RecordBook>(), check: provided<RecordBook>() },
  guards: { wantsReading: ({ context }) => context.wantsReading },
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
        onDone: { target: 'ready', actions: assign({ book: ({ event }) => event.output }) },
      },
      // A read in progress is left to finish, so that the next one can start from its cache.
      on: {
        READ: { actions: assign({ wantsReading: true }) },
        PROGRESS: { actions: assign({ progress: ({ event }) => event.progress }) },
      },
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
            onDone: { target: 'idle', actions: assign({ book: ({ event }) => event.output }) },
          },
        },
      },
    },
  },
});
