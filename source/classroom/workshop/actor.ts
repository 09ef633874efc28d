import { fromCallback, fromPromise } from 'xstate';
import { required } from '../../../machines/app/context.ts';
import { exerciseMachine } from '../../../machines/classroom/workshop/exercise.ts';
import { workshopMachine } from '../../../machines/classroom/workshop/machine.ts';
import { tryItMachine } from '../../../machines/classroom/workshop/try-it.ts';
import { followingSeed } from '../../../machines/dice/stream.ts';
import type { Paths } from '../../storage/paths.ts';
import type { Lend } from '../../terminal/terminal.ts';
import type { WarmPython } from './warm-python.ts';

const load = () => import('./index.ts');

/** Runs the work until the function that this returns is called. An error before then is a fault in the app. */
function untilStopped(work: (signal: AbortSignal) => Promise<unknown>): () => void {
  const stop = new AbortController();
  work(stop.signal).catch((error: unknown) => {
    if (!stop.signal.aborted) throw error;
  });
  return () => stop.abort();
}

/** `python` starts a Python for each visit, so it is invoked before `tryIt` and any other actor that calls `warm`. */
export function pythonActors(firstSeed: number) {
  let python: Promise<WarmPython> | undefined;
  let seed = firstSeed;

  const tryIt = tryItMachine.provide({
    actors: {
      keepTest: fromPromise(async ({ input }) => (await load()).keepTest(input.path, input.row)),
      run: fromPromise(async ({ input: { source, moves, trial }, signal }) => {
        seed = followingSeed(seed);
        const next = await (await required(python)).tryOut(source, moves, seed, signal);
        if (typeof next !== 'string') return next;
        return {
          lines: [],
          dropped: 0,
          faces: [],
          ...trial,
          pause: { type: 'end', text: next, isFault: true },
        };
      }),
    },
  });

  const start = fromCallback(() =>
    untilStopped((signal) => {
      python = load().then(({ startPython }) => startPython(signal));
      return python;
    }),
  );
  return { python: start, tryIt, warm: () => required(python) };
}

export function workshopActor({ workshop: folder, course }: Paths, firstSeed: number, lend: Lend) {
  const { python, tryIt, warm } = pythonActors(firstSeed);

  const exercise = exerciseMachine.provide({
    actors: {
      tryIt,
      writeStarter: fromPromise(async ({ input }) => (await load()).writeStarter(input, folder)),
      startAgain: fromPromise(async ({ input: { lesson, from } }) => {
        const { carryOver, startAgain } = await load();
        return from ? carryOver(lesson, from, folder) : startAgain(lesson, folder);
      }),
      edit: fromPromise(async ({ input: { path, line }, system }) => {
        const text = await (await load()).openInEditor(path, line, lend);
        if (text) system.get('dialog')?.send({ type: 'TELL', message: { text } });
      }),
      watch: fromCallback(({ input, sendBack }) =>
        untilStopped(async (signal) => {
          const { watch, readWork } = await load();
          await watch(
            () => readWork(input),
            (work) => sendBack({ type: 'SAVED', work }),
            signal,
          );
        }),
      ),
      mark: fromPromise(async ({ input: { lesson, source }, signal }) =>
        (await warm()).mark(lesson, source, signal),
      ),
    },
  });

  return workshopMachine.provide({
    actors: {
      exercise,
      python,
      readCourse: fromPromise(async () => (await load()).readLessons(folder, course)),
      survey: fromCallback(({ input, sendBack, receive }) => {
        const look = () =>
          untilStopped(async (signal) => {
            const [{ survey }, started] = await Promise.all([load(), warm()]);
            await survey(input, started, (progress) => sendBack({ type: 'PROGRESS', progress }), signal);
          });
        let stop = look();
        receive(() => {
          stop();
          stop = look();
        });
        return () => stop();
      }),
    },
  });
}
