import { isDeepStrictEqual } from 'node:util';
import { type Exercise, judgedBy } from '../../../machines/classroom/course.ts';
import type { Marks } from '../../../machines/classroom/result.ts';
import type { Source } from '../../../machines/classroom/source.ts';
import type { Marking } from '../../../machines/classroom/workshop/lesson.ts';
import type { Moves, Trial } from '../../../machines/classroom/workshop/trial.ts';
import { openMarker, secondsForAProgram, studyAnswer } from '../../marker/index.ts';
import { PythonError } from '../../python-error.ts';

/** A job that nobody wants any more may run on for this long, which is about the cost of starting another Python. */
const secondsOfGrace = 4;

const stopped = `Python stopped. Your program may have damaged it, or run for over ${secondsForAProgram} seconds in all.`;

const faultyAnswer = 'Its model answer does not work, and "pavilion exercises --verify" says why.';

/** Starts Python at once, and gives it one job at a time until `closing` is aborted. */
export function startPython(closing: AbortSignal) {
  const marker = openMarker(closing);
  const lastMarked = new Map<string, { source: Source; marks: Marks }>();
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = queue.then(work);
    queue = turn.catch(() => {});
    return turn;
  }

  // If Python cannot start, the next job tries again and reports why.
  const warmUp = () => void inTurn(marker.start).catch(() => {});

  /** Gives the job's result, or a sentence on why there is none. It rejects only if the job is no longer wanted. */
  const run = <T extends object>(job: () => Promise<T | undefined>, unwanted: AbortSignal) =>
    inTurn(async (): Promise<T | string> => {
      let grace: NodeJS.Timeout | undefined;
      const giveUp = () => {
        grace = setTimeout(marker.close, secondsOfGrace * 1000);
      };
      try {
        await marker.start();
        unwanted.throwIfAborted();
        unwanted.addEventListener('abort', giveUp);
        const began = performance.now();
        let result = await job();
        // Something else may have ended Python, so a job that did not use up its time gets one more try.
        const hadTimeLeft = performance.now() - began < (secondsForAProgram * 1000) / 2;
        if (!result && hadTimeLeft && !unwanted.aborted) result = await job();
        if (!result) warmUp();
        return result ?? stopped;
      } catch (error) {
        if (error instanceof PythonError) return error.message;
        throw error;
      } finally {
        unwanted.removeEventListener('abort', giveUp);
        clearTimeout(grace);
      }
    });

  /** Gives the marks if this is the program that was last marked for the exercise. */
  function knownMarks(task: string, source: Source): Marks | undefined {
    const last = lastMarked.get(task);
    return isDeepStrictEqual(last?.source, source) ? last?.marks : undefined;
  }

  warmUp();
  return {
    knownMarks,
    async mark(exercise: Exercise, source: Source, unwanted: AbortSignal): Promise<Marking> {
      const { name } = exercise;
      const job = async (): Promise<Marking | undefined> => {
        // The study's own words may quote the answer, so a pupil never sees them.
        if ((await studyAnswer(marker, exercise)).problem)
          return { problem: faultyAnswer, isExerciseAtFault: true };
        // An earlier job in the queue may have been for the same program.
        const marks = knownMarks(name, source) ?? (await marker.mark({ ...judgedBy(exercise), ...source }));
        if (marks) lastMarked.set(name, { source, marks });
        return marks && { marks };
      };
      const marks = knownMarks(name, source);
      const marking = marks ? { marks } : await run(job, unwanted);
      return typeof marking === 'string' ? { problem: marking } : marking;
    },
    tryOut: (source: Source, moves: Moves, seed: number, unwanted: AbortSignal): Promise<Trial | string> =>
      run(() => marker.tryOut({ ...source, moves, seed }), unwanted),
  };
}

export type WarmPython = ReturnType<typeof startPython>;
