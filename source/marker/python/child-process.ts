import { createInterface } from 'node:readline';
import * as v from 'valibot';
import type { Example, Study } from '../../../machines/classroom/course.ts';
import type { Marks } from '../../../machines/classroom/result.ts';
import type { Trial } from '../../../machines/classroom/workshop/trial.ts';
import { launch } from './launch.ts';
import { type AnyJob, type Job, type Reply, replySchema, type TrialJob } from './protocol.ts';

/** This limit is for all the runs of one program together. Each run has a far lower limit, which the child enforces. */
export const secondsForAProgram = 60;
const secondsToStart = 300;

interface Child {
  untilReady(): Promise<void>;
  /** Gives `undefined` if the child dies or hangs on the job. */
  ask(job: AnyJob): Promise<Reply | undefined>;
  hasEnded(): boolean;
  /** It resolves once the child has gone. */
  end(): Promise<void>;
}

function startChild(): Child {
  const { child, failure } = launch();
  const kill = () => child.kill('SIGKILL');
  const closed = new Promise<void>((resolve) => child.on('close', () => resolve()));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let isReady = false;
  process.on('exit', kill);
  // A child that has died shows as the end of its replies.
  child.stdin.on('error', () => {});

  async function nextReply(seconds: number): Promise<Reply | undefined> {
    const watchdog = setTimeout(kill, seconds * 1000);
    const { value, done } = await lines.next().finally(() => clearTimeout(watchdog));
    // A child that is killed may leave half a line.
    return done || child.killed ? undefined : v.parse(replySchema, JSON.parse(value));
  }

  async function end(): Promise<void> {
    process.off('exit', kill);
    kill();
    child.stdout.resume();
    await closed;
  }

  async function untilReady(): Promise<void> {
    isReady ||= (await nextReply(secondsToStart))?.type === 'ready';
    if (isReady) return;
    await end();
    throw failure();
  }

  function ask(job: AnyJob): Promise<Reply | undefined> {
    child.stdin.write(`${JSON.stringify(job)}\n`);
    return nextReply(secondsForAProgram);
  }

  const hasEnded = () => child.killed || child.exitCode !== null || child.signalCode !== null;
  return { untilReady, ask, hasEnded, end };
}

/** It takes one call at a time. A job gives `undefined` if it killed Python or hung it, and the next gets a new one. */
export interface Marker {
  /** Resolves once Python is ready. A job starts Python by itself, so this is only for starting it early. */
  start(): Promise<void>;
  mark(job: Job): Promise<Marks | undefined>;
  tryOut(job: TrialJob): Promise<Trial | undefined>;
  study(example: Example): Promise<Study | undefined>;
  close(): Promise<void>;
}

/** Python stays ready until `close`. Aborting ends it, and the job in hand rejects. */
export function openMarker(signal?: AbortSignal): Marker {
  let child: Child | undefined;
  signal?.addEventListener('abort', () => void child?.end(), { once: true });

  async function started(): Promise<Child> {
    if (child?.hasEnded()) {
      await child.end();
      child = undefined;
    }
    signal?.throwIfAborted();
    const current = child ?? startChild();
    child = current;
    await current.untilReady().finally(() => signal?.throwIfAborted());
    return current;
  }

  async function ask(job: AnyJob): Promise<Reply | undefined> {
    const current = await started();
    let reply: Reply | undefined;
    try {
      reply = await current.ask(job);
    } finally {
      if (!reply) await current.end();
      signal?.throwIfAborted();
    }
    return reply;
  }

  return {
    start: async () => void (await started()),
    async mark(job) {
      const reply = await ask(job);
      return reply?.type === 'marked' ? reply.marks : undefined;
    },
    async tryOut(job) {
      const reply = await ask(job);
      return reply?.type === 'tried' ? reply.trial : undefined;
    },
    async study(example) {
      const reply = await ask({ study: example });
      return reply?.type === 'studied' ? reply.study : undefined;
    },
    close: async () => await child?.end(),
  };
}
