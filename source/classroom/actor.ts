import { homedir } from 'node:os';
import { fromCallback, fromPromise } from 'xstate';
import { noWork } from '../../machines/classroom/hand-in.ts';
import { classroomMachine } from '../../machines/classroom/machine.ts';
import { markMachine } from '../../machines/classroom/mark.ts';
import { InputError } from '../../machines/input.ts';
import { FileError, printable } from '../storage/file-error.ts';

const loadMarker = () => import('./check-programs.ts');

/** A path that is typed into the app has not been through a shell, so `~` is expanded here. */
const withHome = (path: string) => path.replace(/^~(?=$|[/\\])/, homedir);

const markActor = markMachine.provide({
  actors: {
    findHandIns: fromPromise(async ({ input: { folder = '.' } }) => {
      const { findHandIns } = await loadMarker();
      try {
        return { work: await findHandIns([withHome(folder)]) };
      } catch (error) {
        if (error instanceof InputError || error instanceof FileError)
          return { work: noWork, problem: printable(error.message) };
        throw error;
      }
    }),
    checkPrograms: fromCallback(({ input: { task, work }, sendBack }) => {
      const stop = new AbortController();
      loadMarker()
        .then(({ checkPrograms }) =>
          checkPrograms([task], work, {
            signal: stop.signal,
            onResult: (result, index) => sendBack({ type: 'RESULT', result, index }),
          }),
        )
        .then(
          () => sendBack({ type: 'FINISHED' }),
          // XState drops what a stopped actor sends, so cancelling the marking shows no error.
          (error: unknown) =>
            sendBack({
              type: 'FAILED',
              problem: printable(error instanceof Error ? error.message : `${error}`),
            }),
        );
      return () => stop.abort();
    }),
  },
});

export const classroomActor = classroomMachine.provide({ actors: { mark: markActor } });
