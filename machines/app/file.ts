import { assign, setup } from 'xstate';
import { asFileProblem, type FileProblem } from '../file-problem.ts';
import { at } from '../lists.ts';
import { provided } from '../provided.ts';

interface FileContext<Contents, Change> {
  readonly contents: Contents;
  /** The problem says why the file could not be read, or why the last change could not be written. */
  readonly problem?: FileProblem;
  /** Changes are written one at a time, and each stays in this queue until its write has ended. */
  readonly changes: readonly Change[];
  readonly wantsReading: boolean;
}

export type FileEvent<Change> = { type: 'READ' } | { type: 'CHANGE'; change: Change };

interface FileOptions<Contents, Change> {
  readonly id: string;
  /** The screens show these contents before the file is read, and whenever it cannot be read. */
  readonly empty: Contents;
  /** A preview applies a change in memory, so that it lasts until the app quits even if the write fails. */
  preview?(contents: Contents, change: Change): Contents;
}

/** The actor owns one file. It reads when asked, and writes one change at a time so that none is lost. */
export function createFileMachine<Contents, Change>({ id, empty, preview }: FileOptions<Contents, Change>) {
  const whenDue = [
    { guard: 'hasChanges', target: 'saving' },
    { guard: 'wantsReading', target: 'loading' },
  ] as const;
  return setup({
    types: {} as { context: FileContext<Contents, Change>; events: FileEvent<Change>; tags: 'busy' },
    actors: {
      read: provided<Contents, { contents: Contents }>(),
      write: provided<Contents, { contents: Contents; change: Change }>(),
    },
    guards: {
      hasChanges: ({ context }) => context.changes.length > 0,
      wantsReading: ({ context }) => context.wantsReading,
    },
  }).createMachine({
    id,
    context: { contents: empty, changes: [], wantsReading: false },
    on: {
      READ: { actions: assign({ wantsReading: true }) },
      CHANGE: {
        actions: assign(({ context: { contents, changes }, event: { change } }) => ({
          contents: preview?.(contents, change) ?? contents,
          changes: [...changes, change],
        })),
      },
    },
    initial: 'unread',
    states: {
      unread: { always: whenDue },
      loading: {
        tags: 'busy',
        entry: assign({ wantsReading: false }),
        invoke: {
          id: 'read',
          src: 'read',
          input: ({ context: { contents } }) => ({ contents }),
          onDone: {
            target: 'ready',
            actions: assign(({ event }) => ({ contents: event.output, problem: undefined })),
          },
          onError: {
            target: 'failed',
            actions: assign(({ event }) => ({ contents: empty, problem: asFileProblem(event.error) })),
          },
        },
      },
      saving: {
        tags: 'busy',
        exit: assign({ changes: ({ context }) => context.changes.slice(1) }),
        invoke: {
          id: 'write',
          src: 'write',
          input: ({ context: { contents, changes } }) => ({ contents, change: at(changes, 0) }),
          onDone: {
            target: 'ready',
            actions: assign(({ event }) => ({ contents: event.output, problem: undefined })),
          },
          onError: {
            target: 'failed',
            actions: assign({ problem: ({ event }) => asFileProblem(event.error) }),
          },
        },
      },
      ready: { always: whenDue },
      failed: { always: whenDue },
    },
  });
}
