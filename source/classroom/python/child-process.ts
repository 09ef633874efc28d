import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { type Job, type Reply, replySchema } from './protocol.ts';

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

/**
 * Marks the job's submissions in one child process, in order. It ends early if the child dies or hangs on one
 * of them. When it ends, for whatever reason, the child has gone.
 */
export async function* markInChild(
  job: Job,
  signal?: AbortSignal,
): AsyncGenerator<Extract<Reply, { type: 'marked' }>> {
  const child = spawn(process.execPath, childArguments(), { env: {}, windowsHide: true });
  const closed = once(child, 'close').catch(() => {});
  const end = () => child.kill('SIGKILL');
  let complaints = '';
  let isReady = false;
  let watchdog = setTimeout(end, secondsToStart * 1000);
  signal?.addEventListener('abort', end);
  process.on('exit', end);
  child.on('error', (error) => {
    complaints += `Error: ${error.message}`;
  });
  child.stderr.on('data', (data) => {
    complaints = (complaints + data).slice(-2000);
  });
  // A child that dies before it has read the job is reported below.
  child.stdin.on('error', () => {}).end(JSON.stringify(job));
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      // A child that is killed may leave half a line.
      if (child.killed) break;
      clearTimeout(watchdog);
      watchdog = setTimeout(end, secondsForAProgram * 1000);
      const reply = v.parse(replySchema, JSON.parse(line));
      if (reply.type === 'ready') isReady = true;
      else yield reply;
    }
  } finally {
    clearTimeout(watchdog);
    signal?.removeEventListener('abort', end);
    process.off('exit', end);
    end();
    child.stdout.resume();
    await closed;
  }
  signal?.throwIfAborted();
  if (!isReady)
    throw new PythonError(`Python could not be started. ${/^\w*Error.*/m.exec(complaints) ?? ''}`.trim());
}
