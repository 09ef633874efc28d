import { type ActorRefFrom, assign, setup } from 'xstate';
import { asFileProblem, type FileProblem } from '../file-problem.ts';
import { at } from '../lists.ts';
import { provided } from '../provided.ts';

interface FileContext<Contents, Change> {
  readonly contents: Contents;
  /** Why the file could not be read, or the last change could not be written. */
  readonly problem?: FileProblem;
  /** Changes that wait their turn. The first may be being written. */
  readonly changes: readonly Change[];
  readonly wantsReading: boolean;
}

export type FileEvent<Change> = { type: 'READ' } | { type: 'CHANGE'; change: Change };

interface FileOptions<Contents, Change> {
  readonly id: string;
  /** What is shown before the file is read, and while it cannot be. */
  readonly empty: Contents;
  /** For a change that must hold for this run even if it cannot be written. */
  preview?(contents: Contents, change: Change): Contents;
}

/** The statechart of an actor that owns a file. It reads when it is asked to, and writes one change at a time. */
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

export type FileActor<Contents, Change> = ActorRefFrom<
  ReturnType<typeof createFileMachine<Contents, Change>>
>;
