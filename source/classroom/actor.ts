import { resolve } from 'node:path';
import { fromCallback, fromPromise } from 'xstate';
import type { ReadNames, SaveOutcome } from '../../machines/classroom/files.ts';
import { noWork } from '../../machines/classroom/hand-in.ts';
import { classroomMachine } from '../../machines/classroom/machine.ts';
import { markMachine } from '../../machines/classroom/mark.ts';
import type { FoundPupils } from '../../machines/classroom/marking.ts';
import { worksheetsMachine } from '../../machines/classroom/worksheets.ts';
import { InputError } from '../../machines/input.ts';
import { FileError, printable } from '../storage/file-error.ts';
import type { Paths } from '../storage/paths.ts';
import { pathFrom } from '../storage/typed-path.ts';
import { pythonActors } from './workshop/actor.ts';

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

function markActor(paths: Paths, seed: number) {
  const { python, tryIt } = pythonActors(seed);
  return markMachine.provide({
    actors: {
      python,
      tryIt,
      readCourse: fromPromise(async () => (await load()).readCourse(paths.course)),
      findHandIns: fromPromise(({ input }) =>
        orProblem<FoundPupils>({ tasks: [], work: noWork }, ({ findPupils }) => findPupils(input, paths)),
      ),
      watcher: fromCallback(({ input, sendBack, receive }) => {
        const stop = new AbortController();
        const watching = load().then(({ watchMarking }) => watchMarking(input, paths, sendBack, stop.signal));
        receive(() =>
          watching
            .then((look) => look())
            .then(
              () => sendBack({ type: 'LOOKED' }),
              // XState drops what a stopped actor sends, so cancelling the marking shows no error.
              (error: unknown) =>
                sendBack({
                  type: 'FAILED',
                  problem: printable(error instanceof Error ? error.message : `${error}`),
                }),
            ),
        );
        return () => stop.abort();
      }),
      saveRulings: fromPromise(async ({ input }) => (await load()).saveRulings(input, paths)),
      readNames: namesReadBy('readClassList'),
      saveReports: fromPromise(({ input }) =>
        orProblem<SaveOutcome>({}, ({ saveMarking }) => saveMarking(input.marking, input.request, paths)),
      ),
    },
  });
}

const worksheetsActor = (paths: Paths) =>
  worksheetsMachine.provide({
    actors: {
      readNames: namesReadBy('readNamesForSheets'),
      saveSheets: fromPromise(({ input }) =>
        orProblem<SaveOutcome>({}, ({ saveSheets }) => saveSheets(input.order, input.request, paths)),
      ),
    },
  });

export const classroomActor = (paths: Paths, seed: number) =>
  classroomMachine.provide({ actors: { mark: markActor(paths, seed), worksheets: worksheetsActor(paths) } });
