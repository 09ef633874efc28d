import { fromPromise } from 'xstate';
import type { RecordBook } from '../../machines/records/book.ts';
import { recordsMachine } from '../../machines/records/machine.ts';
import type { Paths } from '../storage/paths.ts';

/** This slice is shorter than for other long work, since the records may be read while a game is played. */
const sliceMs = 1;
const reportEveryMs = 150;

const bookReader = (games: string, trustsNames: boolean) =>
  fromPromise<RecordBook, undefined>(async ({ signal, system }) => {
    // Reading waits a turn of the event loop, so that the screen which asked for it is drawn first.
    await new Promise(setImmediate);
    const { readBook } = await import('../storage/records.ts');
    const steps = readBook(games, { trustsNames });
    let sliceStart = performance.now();
    let lastReport = sliceStart;
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      const now = performance.now();
      if (now - sliceStart < sliceMs) continue;
      if (step.value && now - lastReport >= reportEveryMs) {
        system.get('records')?.send({ type: 'PROGRESS', progress: step.value });
        lastReport = now;
      }
      await new Promise(setImmediate);
      signal.throwIfAborted();
      sliceStart = performance.now();
    }
  });

export const recordsActor = ({ games }: Paths) =>
  recordsMachine.provide({ actors: { read: bookReader(games, true), check: bookReader(games, false) } });
