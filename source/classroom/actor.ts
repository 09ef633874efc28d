import { resolve } from 'node:path';
import { fromCallback, fromPromise } from 'xstate';
import type { ReadNames, SaveOutcome } from '../../machines/classroom/files.ts';
import { noWork } from '../../machines/classroom/hand-in.ts';
import { classroomMachine } from '../../machines/classroom/machine.ts';
import { markMachine } from '../../machines/classroom/mark.ts';
import { worksheetsMachine } from '../../machines/classroom/worksheets.ts';
import { InputError } from '../../machines/input.ts';
import { FileError, printable } from '../storage/file-error.ts';
import type { Paths } from '../storage/paths.ts';
import { pathFrom } from '../storage/typed-path.ts';

const load = () => import('./app-work.ts');
type Work = Awaited<ReturnType<typeof load>>;

/** A fault in what the user gave becomes a `problem`, beside the fields of `empty`. */
async function orProblem<Output>(empty: Output, work: (loaded: Work) => Output | Promise<Output>) {
  try {
    return await work(await load());
  } catch (error) {
    if (!(error instanceof InputError || error instanceof FileError)) throw error;
    return { ...empty, problem: printable(error.message) };
  }
}

const namesReadBy = <Input extends { list?: string }>(reader: 'readClassList' | 'readNamesForSheets') =>
  fromPromise<ReadNames, Input>(({ input: { list = '' } }) =>
    orProblem<ReadNames>({ names: [], notes: [] }, (work) => work[reader](resolve(pathFrom(list)))),
  );

const markActor = (paths: Paths) =>
  markMachine.provide({
    actors: {
      findHandIns: fromPromise(({ input: { folder = '.', names } }) =>
        orProblem({ work: noWork }, async ({ findHandIns, readCourse }) => ({
          work: await findHandIns([pathFrom(folder)], { list: names, course: readCourse(paths.course) }),
        })),
      ),
      checkPrograms: fromCallback(({ input: { tasks, work }, sendBack }) => {
        const stop = new AbortController();
        load()
          .then(({ checkPrograms }) =>
            checkPrograms(tasks, work, {
              signal: stop.signal,
              onResult: (result) => sendBack({ type: 'RESULT', result }),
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
      readCode: fromPromise(async ({ input: { tasks, work, opened } }) =>
        opened ? (await load()).markedClass(tasks, work, [opened]).codeOf(opened) : [],
      ),
      readNames: namesReadBy('readClassList'),
      saveReports: fromPromise(({ input }) =>
        orProblem<SaveOutcome>({}, ({ saveMarking }) => saveMarking(input.marking, input.request, paths)),
      ),
    },
  });

const worksheetsActor = (paths: Paths) =>
  worksheetsMachine.provide({
    actors: {
      readNames: namesReadBy('readNamesForSheets'),
      saveSheets: fromPromise(({ input }) =>
        orProblem<SaveOutcome>({}, ({ saveSheets }) => saveSheets(input.order, input.request, paths)),
      ),
    },
  });

export const classroomActor = (paths: Paths) =>
  classroomMachine.provide({ actors: { mark: markActor(paths), worksheets: worksheetsActor(paths) } });
