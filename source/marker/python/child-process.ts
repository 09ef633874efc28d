import { createInterface } from 'node:readline';
import * as v from 'valibot';
import type { Example } from '../../../machines/classroom/course.ts';
import { launch } from './launch.ts';
import { type AnyJob, type Job, marksSchema, studySchema, type TrialJob, trialSchema } from './protocol.ts';

/** This limit is for all the runs of one program together. Each run has a far lower limit, which the child enforces. */
export const secondsForAProgram = 60;
const secondsToStart = 300;

function startChild() {
  const { child, failure } = launch();
  const kill = () => child.kill('SIGKILL');
  const closed = new Promise<void>((resolve) => child.on('close', () => resolve()));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  process.on('exit', kill);
  // A child that has died shows as the end of its replies.
  child.stdin.on('error', () => {});

  async function nextLine(seconds: number): Promise<string | undefined> {
    const watchdog = setTimeout(kill, seconds * 1000);
    const { value, done } = await lines.next().finally(() => clearTimeout(watchdog));
    // A child that is killed may leave half a line.
    return done || child.killed ? undefined : value;
  }

  /** It resolves once the child has gone. */
  async function end(): Promise<void> {
    process.off('exit', kill);
    kill();
    child.stdout.resume();
    await closed;
  }

  async function untilReady(): Promise<void> {
    if ((await nextLine(secondsToStart)) === 'ready') return;
    await end();
    throw failure();
  }

  /** Gives `undefined` if the child dies or hangs on the job. */
  async function ask<Reply>(job: AnyJob, schema: v.GenericSchema<unknown, Reply>) {
    child.stdin.write(`${JSON.stringify(job)}\n`);
    const line = await nextLine(secondsForAProgram);
    return line === undefined ? undefined : v.parse(schema, JSON.parse(line));
  }

  const hasEnded = () => child.killed || child.exitCode !== null || child.signalCode !== null;
  return { ready: untilReady(), ask, hasEnded, end };
}

/**
 * Python stays ready until `close`, and takes one job at a time. A job gives `undefined` if it killed Python or hung
 * it, and the next gets a new one. Aborting ends Python, and the job in hand rejects.
 */
export function openMarker(signal?: AbortSignal) {
  let child: ReturnType<typeof startChild> | undefined;
  signal?.addEventListener('abort', () => void child?.end(), { once: true });

  async function started() {
    if (child?.hasEnded()) {
      await child.end();
      child = undefined;
    }
    signal?.throwIfAborted();
    const current = child ?? startChild();
    child = current;
    await current.ready.finally(() => signal?.throwIfAborted());
    return current;
  }

  async function ask<Reply>(job: AnyJob, schema: v.GenericSchema<unknown, Reply>) {
    const current = await started();
    let reply: Reply | undefined;
    try {
      reply = await current.ask(job, schema);
    } finally {
      if (!reply) await current.end();
      signal?.throwIfAborted();
    }
    return reply;
  }

  return {
    /** Resolves once Python is ready. A job starts Python by itself, so this is only for starting it early. */
    start: async () => void (await started()),
    mark: (job: Job) => ask(job, marksSchema),
    tryOut: (job: TrialJob) => ask(job, trialSchema),
    study: (example: Example) => ask({ study: example }, studySchema),
    close: async () => await child?.end(),
  };
}

export type Marker = ReturnType<typeof openMarker>;
