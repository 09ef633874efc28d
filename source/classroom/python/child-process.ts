import { spawn } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { type Job, type Marked, type Reply, replySchema } from './protocol.ts';

/** This limit is for all the runs of one program together. Each run has a far lower limit, which the child enforces. */
export const secondsForAProgram = 60;
const secondsToStart = 300;

export class PythonError extends Error {}

function childArguments(): string[] {
  const script = realpathSync(join(import.meta.dirname, 'marker.mjs'));
  let pyodide: string;
  try {
    pyodide = dirname(createRequire(script).resolve('pyodide/package.json'));
  } catch {
    throw new PythonError('The pyodide package is missing. Install Dice Pavilion again.');
  }
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  return [
    isStable ? '--permission' : '--experimental-permission',
    `--allow-fs-read=${script}`,
    `--allow-fs-read=${pyodide}`,
    '--disallow-code-generation-from-strings',
    '--max-old-space-size=512',
    '--no-warnings',
    script,
    pyodide,
    String(process.pid),
  ];
}

interface Child {
  /** Gives `undefined` if the child dies or hangs on the job. */
  mark(job: Job): Promise<Marked | undefined>;
  /** It resolves once the child has gone. */
  end(): Promise<void>;
}

function startChild(): Child {
  const child = spawn(process.execPath, childArguments(), { env: {}, windowsHide: true });
  const kill = () => child.kill('SIGKILL');
  const closed = new Promise<void>((resolve) => child.on('close', () => resolve()));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let complaints = '';
  let isReady = false;
  process.on('exit', kill);
  child.on('error', (error) => {
    complaints += `Error: ${error.message}`;
  });
  child.stderr.on('data', (data) => {
    complaints = (complaints + data).slice(-2000);
  });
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

  async function mark(job: Job): Promise<Marked | undefined> {
    child.stdin.write(`${JSON.stringify(job)}\n`);
    isReady ||= (await nextReply(secondsToStart))?.type === 'ready';
    if (!isReady) {
      await end();
      throw new PythonError(`Python could not be started. ${/^\w*Error.*/m.exec(complaints) ?? ''}`.trim());
    }
    const reply = await nextReply(secondsForAProgram);
    return reply?.type === 'marked' ? reply : undefined;
  }

  return { mark, end };
}

export interface Marker {
  /** Takes one job at a time. It gives `undefined` if the job killed Python or hung it, and the next job gets a new one. */
  mark(job: Job): Promise<Marked | undefined>;
  close(): Promise<void>;
}

/** Python starts at the first job, and stays ready until `close`. Aborting ends it, and the job in hand rejects. */
export function openMarker(signal?: AbortSignal): Marker {
  let child: Child | undefined;
  const stop = () => void child?.end();
  signal?.addEventListener('abort', stop);
  return {
    async mark(job) {
      signal?.throwIfAborted();
      child ??= startChild();
      let marked: Marked | undefined;
      try {
        marked = await child.mark(job);
      } finally {
        if (!marked) {
          await child.end();
          child = undefined;
        }
        signal?.throwIfAborted();
      }
      return marked;
    },
    async close() {
      signal?.removeEventListener('abort', stop);
      await child?.end();
    },
  };
}
